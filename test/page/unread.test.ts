import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseHtml } from '../../src/formats/html/dom.ts';
import { readPage } from '../../src/page/read.ts';
import { pageOf, paragraphs, STORY, TODAY, textsOf } from './helpers.ts';
import { reportOf, SITES } from './sites.ts';

const readAll = async (html, url = null) =>
  (await readPage(parseHtml(html), { url, today: TODAY, everything: true })).page;
const others = (count) =>
  Array.from({ length: count }, (_, n) => `Reader number ${n} thinks that the ramp is still much too short.`);
const ARTICLE = `<article><h1>Harbour</h1>${paragraphs()}</article>`;

test('reading everything dates each comment, and leaves the age of the rest unknown', async () => {
  const { html } = SITES.find(({ path }) => path.includes('comments-left-out'));
  expect(
    reportOf(await readAll(html))
      .split('\n')
      .slice(2, -1),
  ).toEqual([
    'written: 2019-03-06 (byline)',
    '',
    'page            Harbour deepened',
    'page            The harbour board met on the quay and heard from the crews of eleven boats.',
    '2019-03-20      A water taxi runs from the north quay and currently costs £6 each way.',
    '2020-05-02      The harbour ferry is closed until Friday, so how do I reach the island?',
    '2021-08-09      The new bridge is due to open next spring, which will end the need for either.',
    'unknown         Our summer offer is open to all readers until Sunday.',
  ]);
});

test.each([
  ['a few comments', `<div id="comments">${paragraphs(others(1))}</div>`],
  ['a cookie notice', `<div class="cookie-notice">${paragraphs(others(20))}</div>`],
  ['the site’s footer', `<footer>${paragraphs(others(20))}</footer>`],
  ['hidden text', `<div hidden>${paragraphs(others(20))}</div>`],
  ['a second copy of the story', `<aside>${paragraphs()}</aside>`],
])('%s is not much unread text', async (_, rest) => {
  expect((await pageOf(ARTICLE + rest)).unread).toBeUndefined();
});

test('prose is either read or reported, and reading everything leaves none out', async () => {
  const box = fc.tuple(
    fc.constantFrom('comments', 'sidebar', 'related', 'widget', 'story'),
    fc.integer({ min: 0, max: 12 }),
  );
  const property = fc.asyncProperty(fc.array(box, { maxLength: 4 }), async (boxes) => {
    const texts = others(48);
    const parts = boxes.map(([name, count], at) => ({ name, texts: texts.slice(12 * at, 12 * at + count) }));
    const html = ARTICLE + parts.map(({ name, texts }) => `<div class="${name}">${paragraphs(texts)}</div>`).join('');
    const all = [...STORY, ...parts.flatMap((part) => part.texts)];
    const page = await pageOf(html);
    const missed = all.filter((text) => !textsOf(page).includes(text)).join('');
    if (missed.length > 0.4 * all.join('').length && missed.length > 200)
      expect(page.unread?.share).toBeGreaterThan(0.39);
    const whole = await readAll(html);
    expect(textsOf(whole)).toEqual(['Harbour', ...all]);
    expect(whole.unread).toBeUndefined();
  });
  await fc.assert(property, { seed: 14, numRuns: 60 });
});

test('code is not read as plain text, though the page has little else', async () => {
  const code = 'const fare = { adult: 6 }; // Set by the board.\n'.repeat(20);
  expect(textsOf(await pageOf(`<h1>fares.js</h1><pre>${code}</pre>`))).toEqual(['fares.js']);
});
