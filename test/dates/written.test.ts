import { describe, expect, test } from 'vitest';
import { datesOf, jsonLd, meta, PROSE } from './helpers.ts';

const head = meta('article:modified_time', '2023-01-05') + meta('article:published_time', '2018-06-01');
const exact = { date: '2018-06-01', basis: 'exact' };
const bound = { date: '2023-01-05', source: 'last-modified', basis: 'bound' };

describe('an article', async () => {
  test('keeps published apart from modified, and does not use an update known only to metadata', async () => {
    expect(await datesOf({ head })).toMatchObject({
      published: { date: '2018-06-01' },
      modified: { date: '2023-01-05' },
      written: exact,
    });
    expect(await datesOf({ head: meta('article:modified_time', '2023-01-05') })).toMatchObject({
      published: null,
      written: null,
    });
  });

  test.each([
    '<p>1 June 2018 (updated 5 January 2023)</p>',
    '<p>Last updated <time datetime="2023-01-05">4 years ago</time></p>',
    '<p>5 January 2023</p>',
    "<p>Editor's note: this story was updated on 5 January 2023 with new tolls.</p>",
    `<p>Update 2 May 2020: the lock is shut.</p><p>Update 5 January 2023: ${'it is open again. '.repeat(30)}</p>`,
  ])('is bounded when it tells readers %s', async (byline) => {
    expect(await datesOf({ head, byline })).toMatchObject({ published: { date: '2018-06-01' }, written: bound });
  });

  test.each([
    '<p>Published 1 June 2018, updated 1 July 2018</p>',
    '<time class="published">1 June 2018</time><time class="updated">5 January 2023</time>',
    '<p hidden>Updated 5 January 2023</p>',
  ])('keeps its date beside %s', async (byline) =>
    expect((await datesOf({ head, byline })).written).toMatchObject(exact),
  );

  test('is bounded by an update 31 days on', async () => {
    expect((await datesOf({ byline: '<p>Published 1 June 2018, updated 2 July 2018</p>' })).written?.basis).toBe(
      'bound',
    );
  });

  test('with only an "Updated" byline reports that date, but only as a bound', async () => {
    expect(await datesOf({ byline: '<p>Updated 5 January 2023</p>' })).toMatchObject({
      published: { date: '2023-01-05', source: 'last-modified' },
      written: bound,
    });
    const text = `${PROSE.repeat(3)}<p>Last updated 5 January 2023</p>`;
    expect(await datesOf({ text })).toMatchObject({ published: null, written: bound });
  });

  test('cannot be modified before it is published', async () => {
    expect(
      (await datesOf({ head: meta('og:updated_time', '2017-01-05') + meta('date', '2018-06-01') })).modified,
    ).toBeNull();
  });
});

describe('a wiki', () => {
  test('is bounded by its last edit and never dated by its creation', async () => {
    const created = { '@type': 'Article', datePublished: '2002-01-05T00:00:00Z' };
    const edited = jsonLd({ ...created, dateModified: '2023-01-05T10:00:00Z' });
    expect(await datesOf({ kind: 'wiki', head: edited })).toMatchObject({ published: null, written: bound });
    expect((await datesOf({ kind: 'wiki', head: jsonLd(created) })).written).toBeNull();
  });

  test.each([
    '<li id="footer-info-lastmod">This page was last edited on 5 January 2023, at 10:00.</li>',
    '<p>Locks (last edited 2023-01-05 10:00:00 by AnnLee)</p>',
  ])('reads %s and not an infobox', async (below) => {
    const byline = '<p>Updated 1 May 2011</p>';
    expect((await datesOf({ kind: 'wiki', byline, text: PROSE.repeat(2), below })).written).toEqual(bound);
  });
});

describe('documentation', () => {
  test('is bounded by a last-modified date from metadata or its footer', async () => {
    expect((await datesOf({ kind: 'docs', head })).written).toEqual(bound);
    const below = '<footer>© Copyright 2024. Last updated on Jan 05, 2023.</footer>';
    expect(await datesOf({ kind: 'docs', below })).toMatchObject({ published: null, written: bound });
  });
});
