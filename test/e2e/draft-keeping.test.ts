import { expect, test } from 'vitest';
import stored from './fixtures/stored-version-1.json';
import { button, checked, editor, holds, openFile, retype, saved, setDate } from './harness/draft.ts';
import { type Harness, until } from './harness/index.ts';
import { PATIENTLY, shareBrowser } from './harness/shared.ts';

let harness: Harness;
shareBrowser((shared) => {
  harness = shared;
});

async function write(text: string, url = harness.url('draft')) {
  const page = await harness.visit(url);
  await retype(page, text);
  await saved(page);
  return page;
}

async function storedTexts() {
  const records = await harness.control.evaluate(() => chrome.storage.local.get(null));
  return Object.values(records)
    .map(({ value }) => value.text)
    .sort();
}

test('a draft and its dates survive a reload, and a tab that ends without warning', async () => {
  const page = await write('The mill closed last year.');
  await setDate(page, 'Written on', 'March 2019');
  await saved(page);
  await page.reload();
  await holds(page, 'The mill closed last year.');
  await editor(page).press('Control+End');
  await page.keyboard.type(' It made flour.');
  await saved(page);
  await page.close({ runBeforeUnload: false });

  const later = await harness.visit(harness.url('draft'));
  await holds(later, 'The mill closed last year. It made flour.');
  expect(await later.getByLabel('Written on').inputValue()).toBe('March 2019');
  expect(await storedTexts()).toHaveLength(1);
});

test('a draft stored by 0.1 opens whole, with its tick and its skip, and keeps them once stored anew', async () => {
  await harness.control.evaluate((records) => chrome.storage.local.set(records), stored);
  const { text } = Object.entries(stored).find(([key]) => key.startsWith('draft:'))[1].value;
  const page = await harness.visit(harness.url('draft'));
  for (const _visit of ['migrated', 'reloaded']) {
    await holds(page, text);
    expect(await page.getByLabel('Written on').inputValue()).toBe('6 March 2019');
    await checked(page);
    await expect
      .poll(() => page.locator('.dismissed p').allTextContents(), PATIENTLY)
      .toEqual(['Skipped: The mill closed last year.', 'Checked: Crews are currently on strike.']);
    await saved(page);
    await page.reload();
  }
  const keys = await harness.control.evaluate(async () => Object.keys(await chrome.storage.local.get(null)));
  expect(keys.sort()).toEqual(Object.keys(stored).sort());
});

test('two tabs never write over each other', async () => {
  const first = await write('First.');
  const second = await harness.visit(harness.url('draft'));
  await holds(second, '');
  await retype(second, 'Second.');
  const duplicate = await harness.visit(first.url());
  await holds(duplicate, 'First.');
  await duplicate.getByText('open in another tab').waitFor();
  await retype(duplicate, 'First, copied.');
  await retype(first, 'First, edited.');

  await expect.poll(storedTexts, PATIENTLY).toEqual(['First, copied.', 'First, edited.', 'Second.']);
  await duplicate.reload();
  await holds(duplicate, 'First, copied.');
});

test('an earlier draft can be deleted, and brought back', async () => {
  const page = await write('First.');
  await button(page, 'New draft').click();
  await holds(page, '');
  await button(page, 'Drafts').click();
  await button(page, 'Delete First.').click();
  await expect.poll(storedTexts, PATIENTLY).toEqual([]);
  await button(page, 'Undo First.').click();
  await expect.poll(storedTexts, PATIENTLY).toEqual(['First.']);
});

test('with storage full the page says so, asks before closing, and can undo the opening of a file', async () => {
  const page = await write('Short.');
  await harness.control.evaluate(async () => {
    const room = chrome.storage.local.QUOTA_BYTES - (await chrome.storage.local.getBytesInUse(null));
    await chrome.storage.local.set({ filler: 'x'.repeat(room - 40) });
  });
  const long = 'The mill closed in 1950. '.repeat(5);
  await retype(page, long);
  await page.getByText('could not be saved').waitFor();
  await openFile(page, 'other.txt', 'Another story.');
  await holds(page, 'Another story.');
  await button(page, 'Undo').click();
  await holds(page, long);

  const [dialog] = await Promise.all([page.waitForEvent('dialog'), page.close({ runBeforeUnload: true })]);
  expect(dialog.type()).toBe('beforeunload');
  await dialog.dismiss();
});

test('a draft whose record is cleared stays on screen, and says that it is no longer stored', async () => {
  const page = await write('First.');
  await harness.control.evaluate(() => chrome.storage.local.clear());
  await page.getByText('deleted from storage').waitFor();
  await holds(page, 'First.');
});

test('a private window shows no stored draft, stores none, and says so', async () => {
  await (await write('Stored.')).close();
  const blank = harness.site.add('/blank', '<title>Blank</title>');
  await harness.control.evaluate((url) => chrome.windows.create({ url, incognito: true }), blank);
  const page = await until(() => harness.browser.context.pages().find((open) => open.url() === blank));
  await page.goto(harness.url('draft'));
  await holds(page, '');
  await retype(page, 'Private.');
  await page.getByText('Nothing is stored from a private window').waitFor();
  expect(await storedTexts()).toEqual(['Stored.']);
});
