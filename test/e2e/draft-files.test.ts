// The story comes back whole.
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { FILE_FORMATS } from '../../src/formats/file-format.ts';
import { docx, paragraph, run } from '../formats/word.ts';
import { article, STALE } from './fixtures/pages.ts';
import { downloaded } from './harness/download.ts';
import { button, checked, editor, holds, openFile, paste, saved, setDate, textOf, write } from './harness/draft.ts';
import type { Harness } from './harness/index.ts';
import { PATIENTLY, shareBrowser } from './harness/shared.ts';

let harness: Harness;
shareBrowser((shared) => {
  harness = shared;
});

const save = (page) => downloaded(harness, () => button(page, 'Save').click());
const shows = (page, words: string) => expect.poll(() => textOf(page), PATIENTLY).toContain(words);

/** Opens a file, accepts its dates, types a word before "mill", and reloads. */
async function reword(name: string, contents: string | Uint8Array) {
  const page = await harness.visit(harness.url('draft'));
  await setDate(page, 'Written on', '6 March 2019');
  await openFile(page, name, contents);
  await button(page, 'Accept all').click();
  await shows(page, 'in 2018');
  await editor(page).press('Control+f');
  await page.keyboard.type('mill');
  for (const key of ['Enter', 'Escape', 'ArrowLeft']) await page.keyboard.press(key);
  await page.keyboard.type('old ');
  await saved(page);
  await page.reload();
  await shows(page, 'old mill');
  return page;
}

/** What a rich editor is given when the writer pastes. */
async function copied(page) {
  await button(page, 'Copy text').click();
  await page.getByText('Copied.').waitFor();
  const elsewhere = await harness.open('<div contenteditable>.</div>');
  const listen = () =>
    addEventListener('paste', ({ clipboardData: data }) => {
      window.pasted = { text: data.getData('text/plain'), html: data.getData('text/html') };
    });
  await elsewhere.evaluate(listen);
  await elsewhere.locator('div').press('Control+v');
  return (await elsewhere.waitForFunction(() => window.pasted)).jsonValue();
}

const SOURCES = {
  text: ['story.txt', (words) => `\ufeffNews\r\n\r\n${words}\r\n\r\n> It closed last year.\r\n`],
  markdown: [
    'story.md',
    (words) =>
      `# News\r\n\r\n${words} See [this](a.md).\r\n\r\n> It closed last year.\r\n\r\n\`\`\`\r\nIt closed last year.\r\n\`\`\`\r\n`,
  ],
  html: [
    'story.html',
    (words) =>
      article(
        `<P class=lead>${words} See <a href='a'>this</a> &amp; more.<blockquote>It closed last year.</blockquote>`,
      ),
  ],
  rst: ['story.rst', (words) => `News\n====\n\n${words} See \`\`last year\`\`.\n`],
  asciidoc: ['story.adoc', (words) => `= News\n\n${words}\n\n----\nIt closed last year.\n----\n`],
};

test.each(FILE_FORMATS.filter((format) => format !== 'docx'))(
  '%s is saved as the same bytes but for the edits',
  async (format) => {
    const [name, source] = SOURCES[format];
    const page = await reword(name, source('The mill closed last year.'));
    expect(await save(page)).toMatchObject({ name, bytes: Buffer.from(source('The old mill closed in 2018.')) });
  },
);

test('Word comes back with tracked changes and a comment for each open fact, and copies as rich text', async () => {
  const body = [
    paragraph(run('The mill of ') + run('[the engineers]', '<w:b/>') + run(' closed last year.')),
    paragraph(run('It closed last year.'), '<w:pStyle w:val="Q"/>'),
    paragraph(run(STALE[1])),
  ];
  const page = await reword('story.docx', docx(body.join(''), { Q: 'Quote' }));
  const partsOf = async () =>
    Object.fromEntries(
      Object.entries(unzipSync((await save(page)).bytes)).map(([name, bytes]) => [name, strFromU8(bytes)]),
    );
  const parts = await partsOf();
  const within = (tag) =>
    [...parts['word/document.xml'].matchAll(new RegExp(`<w:${tag} .*?</w:${tag}>`, 'g'))].map(([xml]) =>
      xml.replace(/<.*?>/g, ''),
    );
  expect([within('del'), within('ins')]).toEqual([['last year'], ['old ', 'in 2018']]);
  expect(parts['word/comments.xml']).toMatch(/Re-check: Plan “.*2021/);
  await button(page, 'Mark checked').click();
  expect((await partsOf())['word/comments.xml'] ?? '').not.toContain('Re-check');

  const { text, html } = await copied(page);
  expect(text).toContain('The old mill of [the engineers] closed in 2018.');
  expect(html).toMatch(/<(b|strong)\b[^>]*>\[the engineers\]<.*<blockquote/s);
});

test('a file brings its own date, and one that can’t be read leaves the draft alone', async () => {
  const page = await harness.visit(harness.url('draft'));
  await openFile(page, 'story.html', article());
  await shows(page, STALE[1]);
  expect(await page.getByLabel('Written on').inputValue()).toBe('6 March 2019');
  await openFile(page, 'broken.docx', 'not a zip');
  await page.getByText('broken.docx could not be opened').waitFor();
  await shows(page, STALE[1]);
});

const PLAIN = 'The mill closed last year, says the report.\n\nWe closed it last year.';
test.each([
  [
    'a web page',
    '<p>The <b>mill</b> closed last year, says <a href="https://example.org/r">the report</a>.</p><blockquote>We closed it last year.</blockquote>',
  ],
  [
    'Word',
    '<p class=MsoNormal>The <b>mill</b> closed last year, says <a href="https://example.org/r">the report</a>.<o:p></o:p></p><p class=MsoQuote>We closed it\nlast year.</p>',
  ],
  [
    'Google Docs',
    '<b style="font-weight:normal"><p>The <span style="font-weight:700">mill</span> closed last year, says <a href="https://example.org/r">the report</a>.</p><p style="margin-left:36pt"><span>We closed it last year.</span></p></b>',
  ],
])('a story pasted from %s keeps its link, its bold and its block quotation', async (_, rich) => {
  const page = await harness.visit(harness.url('draft'));
  await paste(page, PLAIN, rich);
  await shows(page, 'The mill');
  await setDate(page, 'Written on', '6 March 2019');
  await button(page, 'Accept all').click();
  await shows(page, PLAIN.replace('last year', 'in 2018'));
  expect((await copied(page)).html).toMatch(
    /<p[^>]*>The <b[^>]*>mill<\/b> closed in 2018, says <a href="https:\/\/example.org\/r".*<blockquote/s,
  );
});

test('a block quotation pasted into a story is never reworded', async () => {
  const page = await write(harness, 'The mill closed last year.', '6 March 2019');
  await editor(page).press('Control+End');
  await paste(page, 'We closed it last year.', '<blockquote>We closed it last year.</blockquote>');
  await shows(page, 'We closed');
  await checked(page);
  await button(page, 'Accept all').click();
  await holds(page, 'The mill closed in 2018.\n\n> We closed it last year.');
});

test('a draft’s file is deleted with it, and with all stored data', async () => {
  const files = (page) =>
    page.evaluate(async () => {
      const result = (request) =>
        new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
      return result((await result(indexedDB.open('draft-files'))).transaction('files').objectStore('files').count());
    });
  const page = await harness.visit(harness.url('draft'));
  await openFile(page, 'story.txt', 'Mine.');
  await saved(page);
  const before = await files(page);
  await button(page, 'New draft').click();
  await button(page, 'Drafts').click();
  await button(page, 'Delete Mine.').click();
  await expect.poll(() => files(page), PATIENTLY).toBe(before - 1);
  await button(page, 'Undo Mine.').click();
  await expect.poll(() => files(page), PATIENTLY).toBe(before);

  const options = await harness.visit(harness.url('options'));
  await button(options, 'Clear all stored data…').click();
  await button(options, 'Clear everything').click();
  await expect.poll(() => files(page), PATIENTLY).toBe(0);
});
