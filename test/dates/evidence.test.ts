import { describe, expect, test } from 'vitest';
import { parseHtml } from '../../src/formats/html/dom.ts';
import { findThread } from '../../src/page/dates/index.ts';
import { pageOf, paragraphs } from '../page/helpers.ts';
import { datesOf, jsonLd, meta, PROSE, postsOf, publishedOf, TODAY } from './helpers.ts';

const LATER = '<time datetime="2022-05-05">5 May 2022</time>';
const EARLIER = '<time datetime="2011-02-01">1 February 2011</time>';

describe('the page’s own date', () => {
  test.each([
    { head: jsonLd({ '@type': 'Article', datePublished: { '@value': '2020-09-03' } }) },
    { head: jsonLd({ datePublished: '2020-09-03' }) },
    {
      head: '<script type="application/ld+json; charset=utf-8">{&quot;datePublished&quot;:&quot;2020-09-03&quot;}</script>',
    },
    { head: meta('date', '03/09/2020') + meta('og:locale', 'en_GB') },
    { byline: '<span property="datePublished" content="2020-09-03"></span>' },
    { byline: '<p>2020‑09‑03</p>' },
    { byline: '<p><time datetime="2020">3 September 2020</time></p>' },
    { byline: '<p>Published 1998</p>', head: meta('date', '2020-09-03') },
    { byline: '<aside><a href="/author/ann">Ann Lee</a> <time>3 September 2020</time></aside>' },
    { byline: '<p>Thursday 03/09/2020</p>' },
    { byline: '<p>Thu, 09/03/2020</p>' },
    { byline: '<p class="timestamp-recent">3 September 2020</p>' },
    { byline: '<p class="hero-caption">3 September 2020</p>' },
    { byline: '<div class="comments">3 September 2020 | 12 Comments</div>' },
  ])('is found in case %#', async (parts) => {
    expect(await publishedOf(parts)).toBe('2020-09-03');
  });

  test.each([
    ['<p>Published 2020</p>', '2020'],
    ['<p><time datetime="2020-09">Autumn</time></p>', '2020-09'],
  ])('keeps the precision of %s', async (byline, date) => {
    expect(await publishedOf({ byline })).toBe(date);
  });

  test('is not bounded by an update of the whole site', async () => {
    const below = '<footer>Site last updated 5 May 2022</footer>';
    expect((await datesOf({ head: meta('date', '2020-09-03'), below })).written?.basis).toBe('exact');
  });

  test('stays ambiguous when the weekday fits neither reading', async () => {
    expect((await datesOf({ byline: '<p>Friday 03/09/2020</p>' })).ambiguous).toEqual(['2020-09-03', '2020-03-09']);
  });

  test.each([
    { below: `<aside><a href="/weirs">Weirs</a> ${LATER}</aside>` },
    { below: `<div class="sidebar">${LATER}</div>` },
    { byline: `<nav><a href="/weirs">Previous</a> ${LATER}</nav>` },
    { byline: `<aside><a href="/weirs">Weirs</a> ${LATER}</aside>` },
    { below: `<ul><li><a href="/weirs">Weirs</a> ${LATER}</li></ul>` },
    { below: `<section><h2>More stories</h2><div>Weirs ${LATER}</div></section>` },
    { below: `<section><h2>2 comments</h2><div>Bo ${LATER}</div></section>` },
    { byline: '<div><img src="a.png"><p class="caption">Lock 4, 5 May 2022</p></div>' },
    { byline: '<p>Redeem by 5 May 2022</p>' },
  ])('is not taken from %o', async (parts) => {
    expect(await publishedOf(parts)).toBeNull();
  });
});

test.each([
  ['docs', '<div>© Copyright 2019. Last updated on May 05, 2022. Created using a manual builder.</div>'],
  ['wiki', '<div>locks.txt · Last modified: 2022/05/05 10:00 by ann</div>'],
] as const)('the last edit of %s is read among other notes', async (kind, below) => {
  expect((await datesOf({ kind, below })).written).toMatchObject({ date: '2022-05-05', basis: 'bound' });
});

describe('a page with several stories', () => {
  const postedOf = async (second: string) => {
    const { sentences } = await pageOf(`<head>${meta('article:published_time', '2011-02-01')}</head><main>
      <article><h1>Locks</h1>${EARLIER}${paragraphs()}</article><article>${second}${PROSE}</article></main>`);
    expect(sentences.at(-1)?.text).toContain('lock keepers');
    expect(sentences[1]?.posted).toBeUndefined();
    return sentences.at(-1)?.posted;
  };

  test('gives each its own date', async () => {
    expect(await postedOf(`<h1>Weirs</h1>${LATER}`)).toMatchObject({ date: '2022-05-05', basis: 'exact' });
  });

  test('leaves the age of one with no date unknown', async () => {
    expect(await postedOf('<h1>Weirs</h1>')).toBeNull();
  });

  test('dates a mere section by the page', async () => {
    expect(await postedOf('<h2>Weirs</h2>')).toBeUndefined();
    expect(await postedOf('<h2>Weirs</h2><time>5 May 1922</time>')).toBeUndefined();
  });
});

describe('answers', () => {
  const answers = (count: number) =>
    `<div id="answers">${`<div class="answer" id="a">${PROSE}answered ${LATER}</div>`.repeat(count)}</div>`;

  test('need no numbered id', async () => {
    expect(await postsOf(answers(1))).toEqual(['a 2022-05-05 exact']);
  });

  test.each([
    ['question', 'answer'],
    ['live-entry', 'live-entry'],
  ])('and updates are known by the class names %s and %s', async (first, second) => {
    const html = `<div class="${first}" id="a">${EARLIER}${PROSE}</div><div class="${second}" id="b">${LATER}${PROSE}</div>`;
    expect(await postsOf(html)).toEqual(['a 2011-02-01 exact', 'b 2022-05-05 exact']);
  });

  test('are dated with a pause before each', async () => {
    let pauses = 0;
    await findThread(parseHtml(answers(20)), { today: TODAY, pause: async () => void pauses++ });
    expect(pauses).toBeGreaterThanOrEqual(20);
  });
});
