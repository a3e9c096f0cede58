// What only a browser can show: ranges, style sheets, and that the page is left as it was.
import { type Browser, chromium, type Page } from 'playwright-core';
import { build } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { findChromium } from '../../scripts/browser.ts';
import { pageOf, paragraphs, STORY, TODAY, textsOf } from './helpers.ts';
import { reportOf, SITES } from './sites.ts';

let browser: Browser;
let tab: Page;
let bundle: string;

beforeAll(async () => {
  const lib = { entry: 'src/page/read.ts', name: 'reader', formats: ['iife'] };
  const [{ output }] = await build({ configFile: false, logLevel: 'silent', build: { write: false, lib } });
  bundle = `${output[0].code}; window.reader = reader; undefined`;
  browser = await chromium.launch({ executablePath: findChromium() });
  tab = await browser.newPage();
});
afterAll(() => browser?.close());

async function read(html, url = null) {
  await tab.setContent(html);
  await tab.evaluate(bundle);
  return tab.evaluate(
    async ([url, today]) => {
      window.changes = 0;
      const everything = { subtree: true, childList: true, attributes: true, characterData: true };
      new MutationObserver(() => window.changes++).observe(document, everything);
      window.reading = await reader.readPage(document, { url, today });
      return reading.page;
    },
    [url, TODAY],
  );
}
const ranges = () => tab.evaluate(() => reading.page.sentences.map((_, i) => reading.rangeOf(i)?.toString() ?? null));

test('ranges cover each sentence, and untidy markup reads as it does under Node', async () => {
  const html = `<form><input name="id"></form><h1>Harbour</h1>
    <p>The ferry <b>is <i>late.</b> It</i> sails at noon.<sup><a href="#n">1</a></sup> Tickets are free.
    <table>Stray text is moved up.<tr><td>The gauge is being repaired.</table>
    <x-card><template shadowrootmode="open"><p>The shadow holds this.</p></template></x-card>`;
  const page = await read(html);
  expect(page).toEqual(await pageOf(html));
  expect(textsOf(page)).toHaveLength(7);
  expect(await ranges()).toEqual(textsOf(page));
  expect(await tab.evaluate(() => window.changes)).toBe(0);
});

test('each regression page reads as it does under Node, with a range for every sentence', async () => {
  for (const { html, url, path } of SITES) {
    expect(reportOf(await read(html, url)), path).toBe(reportOf(await pageOf(html, url)));
    expect(await ranges(), path).not.toContain(null);
  }
});

test('a frame is read with its own date, but not a hidden one, an editor or a scrap', async () => {
  const frame = (html, style = '') => `<iframe width="600" height="300" style="${style}" srcdoc="${html}"></iframe>`;
  const other = '<p>This is no part of the story, though it is long enough to pass for it.</p>';
  const page = await read(`<p>Our harbour desk brings you this story.</p>
    ${frame(`<h1>Harbour</h1><p>6 March 2019</p>${paragraphs()}`)}${frame(other, 'display: none')}
    ${frame(`<body contenteditable>${other}`)}${frame('<p>Buy a boat from us today.</p>')}`);
  expect(page).toMatchObject({ title: 'Harbour', dates: { written: { date: '2019-03-06' } } });
  expect(page.sentences[0]).toMatchObject({ text: 'Our harbour desk brings you this story.', posted: null });
  expect(textsOf(page).slice(-3)).toEqual(STORY);
  expect(await ranges()).toEqual(textsOf(page));
});

test('a sentence whose text has changed or gone has no range', async () => {
  await read(paragraphs());
  await tab.evaluate(() => {
    const [first, second, third] = document.querySelectorAll('p');
    first.firstChild.data = 'Rewritten.';
    second.remove();
    third.firstChild.appendData(' More follows.');
  });
  expect(await ranges()).toEqual([null, null, STORY[2]]);
});

test('style sheets hide text, but folded and boxless text is read', async () => {
  const page = await read(`<style>.a { display: none } .b { visibility: hidden } .c { display: contents }</style>
    <p class="a">This is not drawn.</p><p>${STORY[0]}<span class="b"> Nor is this.</span></p>
    <div class="c"><p>${STORY[1]}</p></div><details><p>${STORY[2]}</p></details>`);
  expect(textsOf(page)).toEqual(STORY);
});

test('a page that is invisible until its script runs is read', async () => {
  expect(textsOf(await read(`<style>body { visibility: hidden }</style>${paragraphs()}`))).toEqual(STORY);
});
