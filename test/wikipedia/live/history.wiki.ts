// The reading of pages and the search of histories, against a real MediaWiki.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { addDays } from '../../../src/calendar/index.ts';
import { parseHtml } from '../../../src/formats/html/dom.ts';
import { readPage } from '../../../src/page/read.ts';
import { ArticleHistory } from '../../../src/wikipedia/history/index.ts';
import { findWikiSite } from '../../../src/wikipedia/site.ts';
import { escapeParameter } from '../../../src/wikipedia/tags.ts';
import { longHistory, PORT, PORT_HISTORY, TEMPLATES } from '../fixtures/articles.ts';
import { MediaWiki } from './mediawiki.ts';

const STAFF = 'The port currently employs 150 people.';
const QUAY = 'The north quay is currently closed for repairs.';
const BRIDGE = 'The swing bridge is currently closed for repairs.';
const looms = (count: number) => `The mill has ${count} looms.`;
const REASON = "A | b }} \"c\" [[d]] <ref>e</ref> f=g ~~~~ ''h'' &amp; https://i.example";

let wiki: MediaWiki;
beforeAll(async () => {
  const [first, second, third, fourth] = longHistory(4, { 1: 7 });
  wiki = await MediaWiki.start({
    ...TEMPLATES,
    [PORT]: PORT_HISTORY,
    Mill: longHistory(560, { 30: 7, 550: 8 }),
    'Large mill': longHistory(30, { 11: 7 }, `<!-- ${'padding '.repeat(15_000)} -->`),
    'Merged mill': [third, fourth, second, first],
    Bridge: longHistory(148, {}).map(({ text }, index) => ({
      on: ['2007-01-01', '2008-01-05'][index] ?? (index === 147 ? '2026-12-20' : addDays('2009-01-01', index * 40)),
      text: index === 1 || index === 147 ? `${text} ${BRIDGE}` : text,
    })),
    Escapes: [
      { on: '2020-01-01', text: `It is shut.{{Update inline|reason=${escapeParameter(REASON)}|date=May 2020}}` },
    ],
  });
});
afterAll(() => wiki?.stop());

async function open(title: string, query = {}) {
  const url = wiki.url(title, query);
  const document = parseHtml(await (await fetch(url)).text());
  const { page } = await readPage(document, { url, today: '2027-01-02' });
  const requests: URL[] = [];
  const history = new ArticleHistory(findWikiSite(document, url), {
    agent: 'BestBefore/test',
    now: Date.now,
    sleep: () => Promise.reject(new Error('A healthy wiki needs no waiting.')),
    fetch(address, init) {
      requests.push(new URL(address));
      return fetch(address, init);
    },
  });
  const search = (...sentences: string[]) => history.search(sentences, { signal: new AbortController().signal });
  const find = async (sentence: string) => {
    expect(await search(sentence)).toEqual({ reason: 'finished' });
    return history.answers.get(sentence);
  };
  return { document, page, requests, search, find, answers: history.answers };
}

test.each(['vector-2022', 'vector', 'minerva', 'monobook', 'timeless'])('reads the markup of %s', async (useskin) => {
  const { page, find } = await open(PORT, { useskin });
  const marks = new Map(page.sentences.map(({ text, wiki }) => [text, wiki]));
  const editing = (section: number) => wiki.url(PORT, { action: 'edit', section });
  expect(page.dates.written).toEqual({ date: '2024-01-21', source: 'last-modified', basis: 'bound' });
  expect(marks.get('The harbour is currently owned by a family trust.')).toEqual({ tags: [], editUrl: editing(0) });
  expect(marks.get('As of June 2021, the marina has 85 berths.')).toEqual({
    tags: [{ name: 'as-of' }],
    editUrl: editing(1),
  });
  expect(marks.get(QUAY)).toEqual({ tags: [], citedOn: '2010-03-20', editUrl: editing(2) });
  expect(marks.get('The lock is currently out of use.').tags).toEqual([
    { name: 'when', date: '2022-05' },
    { name: 'needs-update', date: '2022-05' },
  ]);
  expect([...marks.keys()].join(' ')).not.toMatch(/Quay shuts|list of ports|\[/);
  expect(await find(STAFF)).toMatchObject({ day: '2014-09-08' });
});

test('dates all of an article’s sentences at once, sending nothing but numbers', async () => {
  const expected = {
    'The harbour is currently owned by a family trust.': { kind: 'created', day: '2008-02-01' },
    [QUAY]: { kind: 'added', day: '2010-04-03' },
    'The ferry now runs 5 kilometres (3.1 mi) to Eel Island & back.': { kind: 'added', day: '2011-06-04' },
    'A new crane is being installed on the south pier.': { kind: 'hidden', absentOn: '2012-01-06', day: '2013-08-07' },
    [STAFF]: { kind: 'changed', day: '2014-09-08' },
    'Dredging of the channel is being done by the county council.': {
      kind: 'reworded',
      day: '2019-05-15',
      similarSince: { day: '2016-10-11' },
    },
    'The harbour currently has 14 tugs in service.': { kind: 'not-in-source' },
    'As of June 2021, the marina has 85 berths.': { kind: 'added', day: '2021-07-17' },
    'The lock is currently out of use.': { kind: 'added', day: '2022-08-18' },
    'A second terminal is scheduled to open in 2098.': { kind: 'added', day: '2023-09-19' },
    'A rail link is scheduled to open in 2097.': { kind: 'added', day: '2023-10-20' },
  };
  const { page, search, answers, requests } = await open(PORT);
  expect(page.sentences.map(({ text }) => text)).toEqual(expect.arrayContaining(Object.keys(expected)));
  await search(...Object.keys(expected));
  expect(Object.fromEntries(answers)).toMatchObject(expected);
  expect(requests).toHaveLength(3);
  const values = requests.flatMap(({ searchParams }) => [...searchParams.values()].flatMap((one) => one.split('|')));
  const words = new Set(values.filter((value) => !/^\d+$/.test(value)));
  expect([...words].sort().join(' ')).toBe('comment content ids json main query revisions sha1 size tags timestamp');
});

test('a sentence that comes back after years is dated to its return', async () => {
  expect(await (await open('Bridge')).find(BRIDGE)).toMatchObject({ kind: 'added', day: '2026-12-20' });
});

test('starts from the revision shown', async () => {
  const { url } = await (await open(PORT)).find(STAFF);
  const older = await open(PORT, { oldid: new URL(url).searchParams.get('oldid') });
  expect(await older.find('The port currently employs 120 people.')).toMatchObject({
    kind: 'added',
    day: '2009-03-02',
  });
});

test('pages through a long history, but only as far as it must', async () => {
  const { find, requests } = await open('Mill');
  const pages = () => requests.filter(({ searchParams }) => searchParams.has('rvlimit')).length;
  expect(await find(looms(8))).toMatchObject({ kind: 'added', day: '2011-07-05' });
  expect(pages()).toBe(1);
  expect(await find(looms(7))).toMatchObject({ kind: 'added', day: '2010-01-31' });
  expect(pages()).toBe(2);
});

test('orders revisions by time, not by id, and links to the right diff', async () => {
  const { kind, day, url } = await (await open('Merged mill')).find(looms(7));
  expect([kind, day]).toEqual(['added', '2010-01-02']);
  const diff = parseHtml(await (await fetch(url)).text());
  const lines = (side: string) => [...diff.querySelectorAll(`.diff-${side}line`)].map((cell) => cell.textContent);
  expect(lines('added')).toContain(looms(7));
  expect(lines('deleted')).toContain('Edit 0.');
});

test('goes on when the wiki cuts a reply short', async () => {
  const { find, requests } = await open('Large mill');
  await wiki.withSetting('$wgAPIMaxResultSize = 150000;', async () => {
    expect(await find(looms(7))).toMatchObject({ kind: 'added', day: '2010-01-12' });
  });
  const asked = requests.flatMap(({ searchParams }) => searchParams.get('revids')?.split('|') ?? []);
  expect(asked.length).toBeGreaterThan(new Set(asked).size);
});

test('names an error that the wiki sends with HTTP 200, and recovers', async () => {
  const { search, find } = await open(PORT);
  await wiki.withSetting("$wgGroupPermissions['*']['read'] = false;", async () => {
    expect(await search(STAFF)).toEqual({ reason: 'failed', message: 'Log in to this wiki first.' });
  });
  expect(await find(STAFF)).toMatchObject({ day: '2014-09-08' });
});

test('the wiki shows an escaped reason as it was written', async () => {
  const { document, page } = await open('Escapes');
  expect(document.querySelector('.Inline-Template span').getAttribute('title')).toBe(`${REASON} (May 2020)`);
  expect(page.sentences.at(-1)).toMatchObject({ text: 'It is shut.', wiki: { tags: [{ name: 'needs-update' }] } });
});
