// What went wrong for new users of the draft page.
import { expect, test } from 'vitest';
import { article, STALE, thread } from './fixtures/pages.ts';
import {
  button,
  cards,
  checked,
  editor,
  exported,
  holds,
  openFile,
  paste,
  saved,
  says,
  setDate,
  tickAll,
  write,
} from './harness/draft.ts';
import type { Harness } from './harness/index.ts';
import { PATIENTLY, shareBrowser } from './harness/shared.ts';

let harness: Harness;
shareBrowser((shared) => {
  harness = shared;
});

const OLD = 'The mill closed last year. It had made flour since the days of sail.';
const NEW = 'The school opened last year.';
const writtenOn = (page) => page.getByLabel('Written on').inputValue();

test.each([
  ['pasted over it', (page) => paste(page, NEW)],
  ['typed over it', (page) => page.keyboard.type(NEW)],
  ['pasted once it is deleted', (page) => page.keyboard.press('Delete').then(() => paste(page, NEW))],
  ['pasted over it as rich text', (page) => paste(page, NEW, '<p>The <b>school</b> opened last year.</p>')],
])('a story %s is a new draft with no date, and the old one is kept', async (_, replace) => {
  const first = await write(harness, OLD, '6 March 2019');
  await saved(first);
  await first.close();
  const page = await harness.visit(harness.url('draft'));
  await holds(page, OLD);
  await editor(page).press('Control+a');
  await replace(page);
  await holds(page, NEW);
  await page.getByText('Say when it was written').waitFor();
  expect(await writtenOn(page)).toBe('');

  await saved(page);
  await button(page, 'Drafts').click();
  await page.getByRole('link', { name: 'The mill closed' }).click();
  await holds(page, OLD);
  expect(await writtenOn(page)).toBe('6 March 2019');
});

test('Undo and Redo go between a story and the one pasted over it', async () => {
  const page = await write(harness, OLD, '6 March 2019');
  const address = page.url();
  await editor(page).press('Control+a');
  await paste(page, NEW);
  await page.keyboard.press('Control+z');
  await holds(page, OLD);
  expect([page.url(), await writtenOn(page)]).toEqual([address, '6 March 2019']);
  await button(page, 'Redo').click();
  await holds(page, NEW);
});

test('ticks outlast Accept all, typing and a reload, and exports agree with the screen', async () => {
  const page = await write(
    harness,
    `${STALE.join(' ')}\n\nThe mill currently has 40 staff. It lost £2m last year.`,
    '6 March 2019',
  );
  const factsIn = async () =>
    (await exported(harness, page, 'Markdown checklist')).split('## Dates')[0].match(/^- \[ \]/gm)?.length ?? 0;
  await button(page, 'Mark checked').first().click();
  await says(page, ` ${await factsIn()} facts`);
  await tickAll(page);
  await says(page, ' 0 facts');
  expect(await factsIn()).toBe(0);
  expect(JSON.parse(await exported(harness, page, 'JSON')).findings.filter(({ kind }) => kind)).toEqual([]);

  await button(page, 'Accept all').click();
  await page.getByText('April 2019').first().waitFor();
  await checked(page);
  await says(page, ' 0 facts');
  await editor(page).press('Control+Home');
  await page.keyboard.type('A ferry ticket costs £2. ');
  await says(page, ' 1 fact ');
  await saved(page);
  await page.reload();
  await says(page, ' 1 fact ');
  expect(await factsIn()).toBe(1);
  await page.locator('.dismissed').getByRole('button', { name: 'Undo' }).first().click();
  await says(page, ' 2 facts');
});

test('accepting one date leaves the others to do', async () => {
  const text = 'The firm made a loss last year. Its chairman resigned in January. The plant will close on March 29.';
  const page = await write(harness, text, '6 March 2019');
  await says(page, '3 dates');
  await button(page, 'Accept').first().click();
  await holds(page, text.replace('last year', 'in 2018'));
  await checked(page);
  await says(page, '2 dates');
});

async function checkSelection(html: string, selector: string) {
  const page = await harness.open(html);
  // A press of the button lends the tab to the extension, as a click in the menu does.
  await harness.check(page);
  await page.locator(selector).evaluate((element) => getSelection().selectAllChildren(element));
  const click = async (tabId) =>
    void chrome.contextMenus.onClicked.dispatch(
      { frameId: 0, selectionText: 'Run together.' },
      await chrome.tabs.get(tabId),
    );
  const opened = harness.browser.context.waitForEvent('page');
  await harness.inWorker(click, await harness.tabId(page));
  const draft = await opened;
  await checked(draft);
  return draft;
}

test('a selection comes with its page’s date and its block quotation, and the draft before it is kept', async () => {
  await (await write(harness, OLD).then((page) => saved(page).then(() => page))).close();
  const html = article(
    `<p>${STALE[1]}</p><div id="part"><p>${NEW}</p><blockquote><p>We moved in last year.</p></blockquote></div>`,
  );
  const page = await checkSelection(html, '#part');
  expect(await writtenOn(page)).toBe('6 March 2019');
  await button(page, 'Accept all').click();
  await holds(page, 'The school opened in 2018.\n\n> We moved in last year.');
  await button(page, 'Drafts').click();
  await page.getByRole('link', { name: 'The mill closed' }).waitFor();
});

test('a selection in a thread has its own post’s date, and one across posts has none', async () => {
  const html = thread([
    ['2016-05-10', OLD],
    ['2019-03-06', `${NEW} It has a hall and a kitchen.`],
    ['2020-01-08', STALE[1]],
  ]);
  expect(await writtenOn(await checkSelection(html, '#post-2 p'))).toBe('6 March 2019');
  expect(await writtenOn(await checkSelection(html, 'main'))).toBe('');
});

test.each(['Written on', 'Runs on'])('nothing can be accepted while %s holds no date', async (label) => {
  const page = await write(harness, OLD, '6 March 2019');
  const { x, y } = await button(page, 'Accept all').boundingBox();
  await page.getByLabel(label).fill('31 February 2021');
  await page.mouse.click(x + 5, y + 5);
  await page.getByText('Correct the date above').waitFor();
  expect(await page.getByRole('button', { name: /^Accept/ }).count()).toBe(0);
  await holds(page, OLD);
  await setDate(page, label, '28 February 2021');
  await checked(page);
  await button(page, 'Accept all').click();
  await holds(page, OLD.replace('last year', label === 'Written on' ? 'in 2020' : 'in 2018'));
});

test.each(['03/04/2019', 'soon'])('front matter dated %s gives way to Written on', async (date) => {
  const post = (when) => `---\ndate: ${date}\n---\n\nThe mill closed ${when}.\n`;
  const page = await harness.visit(harness.url('draft'));
  await openFile(page, 'post.md', post('last month'));
  await page.getByText('Say when it was written').waitFor();
  if (date === 'soon') await setDate(page, 'Written on', '3 April 2019');
  else await button(page, '3 April 2019').click();
  await button(page, 'Accept all').click();
  await holds(page, post('in March 2019'));
});

test('exports give each finding its line', async () => {
  const page = await write(harness, `Harbour news\n\n${STALE[1]}\n\n\n${NEW}`, '6 March 2019');
  const markdown = await exported(harness, page, 'Markdown checklist');
  expect(markdown).toContain(`${STALE[1]} (line 3)`);
  expect(markdown).toContain(`${NEW} (line 6)`);
  await openFile(page, 'story.html', `<title>News</title>\n\n\n\n<p>It was built in 1911.</p>\n<p>${STALE[1]}</p>`);
  await page.getByText('Opened story.html').waitFor();
  expect(await exported(harness, page, 'CSV')).toMatch(/,6,expired,/);
});

test('the editor follows the highlight style', async () => {
  const page = await write(harness, `${STALE[1]} ${NEW}`, '6 March 2019');
  const backgrounds = () =>
    Promise.all(
      ['.fact-mark', '.date-mark'].map((name) =>
        page
          .locator(name)
          .first()
          .evaluate((mark) => getComputedStyle(mark).backgroundColor),
      ),
    );
  const choose = (highlightStyle) =>
    harness.control.evaluate((value) => chrome.storage.local.set({ settings: { version: 1, value } }), {
      sensitivity: 'balanced',
      highlightStyle,
    });
  await choose('underline');
  await expect.poll(backgrounds, PATIENTLY).toEqual(['rgba(0, 0, 0, 0)', 'rgba(0, 0, 0, 0)']);
  await choose('contrast');
  await expect.poll(backgrounds, PATIENTLY).toEqual([expect.stringMatching(/^rgb\(255, 2/), 'rgb(181, 240, 196)']);
});

test('a headline on a line of its own is not part of the first sentence', async () => {
  const page = await write(
    harness,
    `Town to get a second crossing\n${STALE[1]}\nThe old one was built in 1911.`,
    '6 March 2019',
  );
  expect(await cards(page, 'Facts to re-check')).toContain(STALE[1]);
});

test('drafts that open alike can be told apart', async () => {
  const opening = `Harbour news\n\n${OLD} ${OLD}`;
  const page = await write(harness, `${opening} It is a hotel.`, '6 March 2019');
  await button(page, 'New draft').click();
  await paste(page, `${opening} It is a ruin.`);
  await saved(page);
  await button(page, 'New draft').click();
  await button(page, 'Drafts').click();
  await expect
    .poll(() => page.locator('.drafts a').allTextContents(), PATIENTLY)
    .toEqual([
      expect.stringMatching(/^Harbour news.*a ruin\.34 words · edited/),
      expect.stringMatching(/a hotel\.34 words · written 6 March 2019/),
    ]);
});
