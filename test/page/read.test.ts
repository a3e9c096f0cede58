import { describe, expect, test } from 'vitest';
import { parseHtml } from '../../src/formats/html/dom.ts';
import { readDocument } from '../../src/formats/index.ts';
import { LIMITS } from '../../src/limits.ts';
import { readPage } from '../../src/page/read.ts';
import { pageOf, paragraphs, readAfterStory, STORY, TODAY, textsOf } from './helpers.ts';

const OTHER = 'This sentence is about something else, and it is long enough to pass for prose.';
const teaser = `<div><h3><a href="/next">Another story from the coast</a></h3><p>${OTHER}</p></div>`;

describe('choosing the text', () => {
  test('reads the headline, standfirst and body, and nothing around them', async () => {
    const standfirst = 'Crews say that the work has come too late for this summer’s season.';
    const page = await pageOf(`<title>Harbour deepened | Coast News</title>
      <h1><a href="/">Coast News</a></h1><nav><p>${OTHER}</p></nav>
      <div class="cookie-notice">${paragraphs(Array(9).fill(OTHER))}</div>
      <div class="layout sidebar-right"><div>
        <header><h2>Harbour deepened</h2><p>${standfirst}</p><p class="byline">By Ann Roe, March 8, 2019</p></header>
        <div>${paragraphs()}<div class="share-bar">Tell all your friends about this.</div>
          <p>Advertisement</p><p>Read more: <a href="/x">Pier shuts</a> after a storm on the coast.</p></div>
        <div>${teaser.repeat(4)}</div>
        <div id="comments">${paragraphs(Array(30).fill(OTHER))}</div>
      </div><aside>${paragraphs([OTHER])}</aside></div><footer>${paragraphs([OTHER])}</footer>`);
    expect(textsOf(page)).toEqual(['Harbour deepened', standfirst, ...STORY]);
    expect(page).toMatchObject({ title: 'Harbour deepened', kind: 'article', dateStyle: 'month-first' });
  });

  test('joins a body that advertisements cut into parts', async () => {
    const part = (sentences) =>
      `<div class="part">${paragraphs(sentences)}</div><div class="ad">Buy a boat today.</div>`;
    const long = Array(5).fill(STORY).flat();
    expect(textsOf(await pageOf(`<div>${part(long)}${part([`${OTHER} ${OTHER}`])}</div>`))).toEqual([
      ...long,
      OTHER,
      OTHER,
    ]);
  });

  test.each(['Updated figures for 2019 are due on Friday.', 'Sources said: the pier will shut.'])(
    'keeps a last line that only looks like a notice: %s',
    async (text) => {
      const page = await pageOf(`<div>${paragraphs([...STORY, ...STORY])}</div><p>${text}</p>`);
      expect(textsOf(page).at(-1)).toBe(text);
    },
  );

  test('gives each kind of text its role', async () => {
    const sentences = await readAfterStory(`<h2>Tides</h2><ul><li>High water is at noon</li></ul>
      <figure><figcaption>The ramp at low tide.</figcaption></figure>
      <table><tr><td>4.2 m<td>The gauge is being repaired.</table><blockquote><p>We are ready.</p></blockquote>`);
    expect(sentences.map(({ role, text, quoted }) => [role, text, quoted])).toEqual([
      ['heading', 'Tides', undefined],
      ['item', 'High water is at noon', undefined],
      ['caption', 'The ramp at low tide.', undefined],
      ['cell', 'The gauge is being repaired.', undefined],
      ['prose', 'We are ready.', true],
    ]);
  });

  test.each([
    `<pre>${OTHER}</pre>`,
    `<p><code>${OTHER}</code></p>`,
    `<p hidden>${OTHER}</p>`,
    `<div style="color: red; display: none"><p>${OTHER}</p></div>`,
    `<p class="sr-only">${OTHER}</p>`,
    `<textarea>${OTHER}</textarea>`,
    `<div contenteditable><p>${OTHER}</p></div>`,
    `<template><p>${OTHER}</p></template>`,
    `<noscript><p>${OTHER}</p></noscript>`,
    `<script>"${OTHER}"</script>`,
  ])('leaves out %s', async (markup) => {
    expect(await readAfterStory(markup)).toEqual([]);
  });

  test.each([
    `<details><p>${OTHER}</p></details>`,
    `<p hidden="until-found">${OTHER}</p>`,
    `<p class="hidden md:block">${OTHER}</p>`,
    `<table><tr><td>${OTHER}<br><br></table>`,
    `<x-card><template shadowrootmode="open"><p>This sentence is <slot name="a"></slot>, and <slot></slot></p></template>it is long enough to pass for prose.<b slot="a">about something else</b><b slot="unused">Not drawn.</b></x-card>`,
  ])('reads %s', async (markup) => {
    expect((await readAfterStory(markup)).map(({ text }) => text)).toEqual([OTHER]);
  });

  test.each([
    `<div style="visibility:hidden"><h1>Harbour</h1>${paragraphs()}</div>`,
    `<body><noscript><h1>Harbour</h1>${paragraphs()}</noscript>`,
  ])('reads a saved page that waits for a script', async (html) => {
    expect(textsOf(await pageOf(html))).toEqual(['Harbour', ...STORY]);
  });

  test.each(['', '<frameset></frameset>', '<nav><a href="/">Home</a></nav>', `<body contenteditable>${paragraphs()}`])(
    'finds no text in %j',
    async (html) => {
      expect(await pageOf(html)).toMatchObject({ status: 'no-text', sentences: [] });
    },
  );

  test('does not give the note on the author the date of the article', async () => {
    const [note] = await readAfterStory(`<div class="author-bio"><p>${OTHER}</p></div>`);
    expect(note).toMatchObject({ text: OTHER, posted: null });
  });
});

test.each([
  ['<p>The ferry <em>is</em> run<b>ning</b> <span hidden>not </span>late.</p>', ['The ferry is running late.']],
  ['<p>It is shut.<sup><a href="#n">3</a></sup> It covers 5 m<sup>2</sup>.</p>', ['It is shut.', 'It covers 5 m2.']],
  ['<p>Call <code>pool.Close if ok? Yes</code> first.</p>', ['Call pool.Close if ok? Yes first.']],
  ['<p>No stop here</p><p>Nor here</p>', ['No stop here', 'Nor here']],
  [
    '<p>It sails from the<br>North Quay and<br>returns<br>Tickets are free</p>',
    ['It sails from the North Quay and returns', 'Tickets are free'],
  ],
  ['<p>The har&shy;bour&nbsp;is\n   shut.</p>', ['The harbour is shut.']],
])('splits %s', async (markup, expected) => {
  expect((await readAfterStory(markup)).map(({ text }) => text)).toEqual(expected);
});

test('reads every post of a thread with its own date, but not the comments on it', async () => {
  const post = (type, date, text, rest = '') => `<div itemscope itemtype="https://schema.org/${type}">
    <time itemprop="dateCreated" datetime="${date}"></time><div itemprop="text"><p>${text}</p></div>
    <ul class="comments"><li><span itemprop="text">${OTHER}</span></li></ul>${rest}</div>`;
  const answers = post('Answer', '2015-06-07', STORY[1]) + post('Answer', '2024-01-02', 'Not yet.');
  const page = await pageOf(`<main itemscope itemtype="https://schema.org/QAPage"><h1>Is it deep?</h1>
    ${post('Question', '2011-02-01', STORY[0], answers)}</main>`);
  expect(page.kind).toBe('thread');
  expect(page.sentences.map(({ text, posted }) => [text, posted?.date])).toEqual([
    ['Is it deep?', undefined],
    [STORY[0], '2011-02-01'],
    [STORY[1], '2015-06-07'],
    ['Not yet.', '2024-01-02'],
  ]);
});

test.each([
  ['docs', 'https://example.org/docs/ramps', ''],
  ['docs', null, '<meta name="generator" content="mkdocs-1.6">'],
  ['article', 'https://example.org/blog/ramps', '<meta name="generator" content="Docusaurus v3">'],
  ['wiki', null, '<meta name="generator" content="DokuWiki">'],
  ['article', 'not an address', ''],
])('the kind is %s for %s %s', async (kind, url, head) => {
  expect((await pageOf(head + paragraphs(), url)).kind).toBe(kind);
});

test('knows the source line of each sentence', async () => {
  const html =
    '<!doctype html>\r\n<p>\r\nOne is here. Two is\r\nhere.\r\n\r\nThree <b>is\nhere.</b></p>\n<p>Four is here.';
  const { lines } = await readDocument('html', html, { today: TODAY });
  expect(lines.map(({ first }) => first)).toEqual([3, 3, 6, 8]);
});

test('pauses all through a long page, and stops if the pause throws', async () => {
  const document = parseHtml(paragraphs(Array(3000).fill(OTHER)));
  let pauses = 0;
  await readPage(document, { url: null, today: TODAY, pause: async () => void pauses++ });
  expect(pauses).toBeGreaterThan(3000 / 50);
  const pause = () => Promise.reject(new Error('cancelled'));
  await expect(readPage(document, { url: null, today: TODAY, pause })).rejects.toThrow('cancelled');
});

test('reads up to the limits and refuses what is past them', async () => {
  expect(textsOf(await pageOf('<div>'.repeat(LIMITS.nesting - 3) + paragraphs()))).toEqual(STORY);
  expect(() => parseHtml('<div>'.repeat(1e6))).toThrow(/nested more than 512/);
  await expect(pageOf(`<p>${'Go on. '.repeat(LIMITS.sentences + 1)}`)).rejects.toThrow(/50,000 sentences/);
});
