import { expect, test } from 'vitest';
import { docx, paragraph, run } from '../formats/word.ts';
import { article, STALE } from './fixtures/pages.ts';
import { expectAccessible } from './harness/accessible.ts';
import { downloaded } from './harness/download.ts';
import { button, editor, holds, openFile, saved, setDate } from './harness/draft.ts';
import type { Harness } from './harness/index.ts';
import { PATIENTLY, shareBrowser } from './harness/shared.ts';

let harness: Harness;
shareBrowser((shared) => {
  harness = shared;
});

const QUOTE = '“We found the crack yesterday,” said the engineer.';
const story = (bought: string, until: string, report: string) =>
  `The council bought the ferry ${bought}.\n\n${QUOTE} The bridge is closed to traffic until ${until}.\n\n` +
  `The harbour trust will publish its report ${report}.`;
const ORIGINAL = story('last year', 'Friday', 'next month');

const lists = (page, name: string, sentences: string[]) =>
  expect
    .poll(() => page.getByRole('list', { name }).locator('.sentence').allTextContents(), PATIENTLY)
    .toEqual(sentences);

test('a journalist dates a draft, rewords it, undoes, copies and exports it', async () => {
  const page = await harness.visit(harness.url('draft'));
  await editor(page).waitFor();
  await expectAccessible(page);
  await editor(page).fill(ORIGINAL);
  await page.getByText('Say when it was written').waitFor();
  await setDate(page, 'Written on', '31 February 2019');
  await page.getByText('is not a date').waitFor();
  await setDate(page, 'Written on', '6 March 2019');
  await lists(page, 'Facts to re-check', [STALE[0], STALE[2]]);
  await setDate(page, 'Runs on', '11 March 2019');
  await lists(page, 'Facts to re-check', [STALE[0]]);
  await lists(page, 'Dates in quotations', [QUOTE]);
  await page.getByText('“yesterday” means 5 March 2019').waitFor();
  await expectAccessible(page);

  await page.getByRole('button', { name: STALE[0] }).click();
  expect(await page.evaluate(() => getSelection().toString())).toBe(STALE[0]);

  await button(page, 'Accept').first().click();
  await holds(page, story('in 2018', 'Friday', 'next month'));
  await page.getByText('2 dates').waitFor();
  await page.keyboard.press('Enter');
  await holds(page, story('in 2018', '8 March 2019', 'next month'));
  await button(page, 'Undo').click();
  await page.keyboard.press('Control+z');
  await holds(page, ORIGINAL);

  await page.getByText('3 dates').waitFor();
  await button(page, 'Skip').last().click();
  await expectAccessible(page);
  await button(page, 'Export').click();
  const csv = await downloaded(harness, () => button(page, 'CSV').click());
  expect(csv.text).toContain('The council bought the ferry in 2018.');
  expect(csv.text).not.toContain('April 2019');
  await button(page, 'Export').click();
  const json = await downloaded(harness, () => button(page, 'JSON').click());
  expect(JSON.parse(json.text)).toMatchObject({ published: '2019-03-06', today: '2019-03-11' });

  await button(page, 'Accept all').click();
  const result = story('in 2018', '8 March 2019', 'next month');
  await holds(page, result);
  await button(page, 'Copy text').click();
  await page.getByText('Copied.').waitFor();
  await editor(page).press('Control+End');
  await page.keyboard.press('Control+v');
  await holds(page, result + result);
});

test('undoing a rewrite takes back later typing first, and Redo restores both', async () => {
  const page = await harness.visit(harness.url('draft'));
  await editor(page).fill('The mill closed last year.');
  await setDate(page, 'Written on', '2019');
  await button(page, 'Accept').click();
  await editor(page).press('Control+End');
  await page.keyboard.insertText(' It made flour.');
  await page.keyboard.press('Control+z');
  await holds(page, 'The mill closed in 2018.');
  await page.keyboard.press('Control+z');
  await holds(page, 'The mill closed last year.');
  await page.keyboard.press('Control+Shift+z');
  await button(page, 'Redo').click();
  await holds(page, 'The mill closed in 2018. It made flour.');
});

test('each kind of file opens, and a file that can’t be read leaves the draft alone', async () => {
  const page = await harness.visit(harness.url('draft'));
  await setDate(page, 'Written on', '2018');
  await openFile(page, 'story.txt', `\ufeff${ORIGINAL.replaceAll('\n', '\r\n')}`);
  await holds(page, ORIGINAL);
  expect(await page.getByLabel('Written on').inputValue()).toBe('2018');
  await openFile(page, 'story.docx', docx(paragraph(run(STALE[1]))));
  await lists(page, 'Facts to re-check', [STALE[1]]);
  await openFile(page, 'story.html', article());
  await lists(page, 'Facts to re-check', STALE);
  expect(await page.getByLabel('Written on').inputValue()).toBe('6 March 2019');

  const post = (when) =>
    `---\ndate: 2019-03-06\n---\n\nThe **mill** closed ${when}.\n\n> It closed last year.\n\n\`\`\`\nIt closed last year.\n\`\`\`\n`;
  await openFile(page, 'story.md', post('last year'));
  await page.getByText('1 date', { exact: true }).waitFor();
  await button(page, 'Accept all').click();
  await holds(page, post('in 2018'));

  await openFile(page, 'broken.docx', 'not a zip');
  await page.getByText('broken.docx could not be opened').waitFor();
  await holds(page, post('in 2018'));
  await button(page, 'Drafts').click();
  await expect.poll(() => page.locator('.drafts a').count(), PATIENTLY).toBe(3);
  await expectAccessible(page);
});

test('“Check selection” opens a new draft, and the one before it is kept', async () => {
  const earlier = await harness.visit(harness.url('draft'));
  await editor(earlier).fill(ORIGINAL);
  await saved(earlier);
  await earlier.close();

  const page = await harness.open(article());
  const click = async ([tabId, selectionText]) =>
    void chrome.contextMenus.onClicked.dispatch({ frameId: 0, selectionText }, await chrome.tabs.get(tabId));
  const opened = harness.browser.context.waitForEvent('page');
  await harness.inWorker(click, [await harness.tabId(page), STALE[1]]);
  const draft = await opened;
  await lists(draft, 'Facts to re-check', [STALE[1]]);
  await saved(draft);
  await draft.reload();
  await holds(draft, STALE[1]);

  await button(draft, 'Drafts').click();
  await draft.getByRole('link', { name: 'The council bought the ferry' }).click();
  await holds(draft, ORIGINAL);
});
