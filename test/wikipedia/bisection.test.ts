import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays } from '../../src/calendar/index.ts';
import { describeAnswer, writtenOf } from '../../src/wikipedia/answers.ts';
import { dayOf, fakeWiki } from './fake-wiki.ts';

const CLAIM = 'The mill has 7 looms.';
const OTHER_NUMBER = 'The mill has 9 looms.';
/** So large that a request holds one revision. */
const LARGE = 400_000;

const revisions = (length: number, sentence: (index: number) => string | null) =>
  Array.from({ length }, (_, index) => (sentence(index) === null ? null : `Edit ${index}.\n\n${sentence(index)}`));

async function trace(texts, size = LARGE, options = {}) {
  const wiki = fakeWiki(texts, { size, ...options });
  expect(await wiki.search([CLAIM])).toEqual({ reason: 'finished' });
  return { ...wiki.answers.get(CLAIM), requests: wiki.urls.length };
}

test('finds the first edit through any vandalism that was undone', async () => {
  const attack = fc.record({
    at: fc.nat(400),
    length: fc.integer({ min: 1, max: 3 }),
    text: fc.constantFrom('', 'lol', OTHER_NUMBER, null),
    isExactRevert: fc.boolean(),
  });
  const cases = [
    fc.integer({ min: 1, max: 399 }),
    fc.array(attack, { maxLength: 20 }),
    fc.constantFrom(0, 60_000, LARGE),
  ];
  const property = fc.asyncProperty(...cases, async (added, attacks, size) => {
    const clean = revisions(400, (index) => (index >= added ? CLAIM : ''));
    const texts = clean.flatMap((text, index) => {
      const hit = index > added && index < 399 && attacks.find(({ at }) => at === index);
      return hit ? [text, ...Array(hit.length).fill(hit.text), ...(hit.isExactRevert ? [text] : [])] : [text];
    });
    expect(await trace(texts, size)).toMatchObject({ kind: 'added', day: dayOf(added) });
  });
  await fc.assert(property, { seed: 6, numRuns: 150 });
});

test('a search stopped at any point gives only a true bound, and goes on to the same answer', async () => {
  const property = fc.asyncProperty(fc.nat(699), fc.nat(12), async (added, budget) => {
    const wiki = fakeWiki(
      revisions(700, (index) => (index >= added ? CLAIM : '')),
      { size: LARGE },
    );
    await wiki.search([CLAIM], { budget });
    expect(wiki.urls.length).toBeLessThanOrEqual(budget);
    const early = wiki.answers.get(CLAIM);
    if (early) expect(early.kind === 'unfinished' ? early.day >= dayOf(added) : early.day === dayOf(added)).toBe(true);
    await wiki.search([CLAIM]);
    expect(writtenOf(wiki.answers.get(CLAIM))).toMatchObject({ date: dayOf(added), basis: 'exact' });
    expect(new Set(wiki.urls.map(String)).size).toBe(wiki.urls.length);
  });
  await fc.assert(property, { seed: 6, numRuns: 40 });
});

test('an old sentence in 10,000 large revisions is within the budget, and a new one lists only the first page', async () => {
  const old = await trace(revisions(10_000, (index) => (index >= 123 ? CLAIM : '')));
  const recent = await trace(revisions(10_000, (index) => (index >= 9900 ? CLAIM : '')));
  expect([old.day, recent.day]).toEqual([dayOf(123), dayOf(9900)]);
  expect(old.requests).toBeLessThan(60);
  expect(recent.requests).toBeLessThan(22);
});

test('a sentence that was out for many edits of one week dates from when it was first written', async () => {
  const texts = revisions(300, (index) => (index >= 90 && (index < 100 || index >= 220) ? CLAIM : ''));
  const days = (index: number) => (index < 100 ? dayOf(index) : addDays(dayOf(100), index >> 5));
  expect(await trace(texts, LARGE, { days })).toMatchObject({ kind: 'added', day: dayOf(90) });
});

test('a sentence that was out for years is new when it comes back, however many edits lie between', async () => {
  const cases = [fc.integer({ min: 1, max: 300 }), fc.constantFrom(0, 60_000, LARGE), fc.boolean()];
  const property = fc.asyncProperty(...cases, async (between, size, isSameText) => {
    const texts = revisions(between + 3, (index) => (index === 1 || index === between + 2 ? CLAIM : 'It is old.'));
    if (isSameText) texts[between + 2] = texts[1];
    const days = (index: number) =>
      ['2007-01-01', '2008-01-05'][index] ?? (index > between + 1 ? '2026-12-20' : addDays('2009-01-01', index * 21));
    expect(await trace(texts, size, { days })).toMatchObject({ kind: 'added', day: '2026-12-20' });
  });
  await fc.assert(property, { seed: 6, numRuns: 60, examples: [[145, 0, false]] });
});

test('an absence that samples miss is found from the sizes of its edits', async () => {
  const texts = revisions(400, (index) => (index >= 10 && (index < 370 || index >= 395) ? CLAIM : ''));
  expect(await trace(texts)).toMatchObject({ kind: 'added', day: dayOf(395) });
});

test.each([
  ['two months, mended by hand', 9, OTHER_NUMBER, []],
  ['a year, and undone', 52, OTHER_NUMBER, [57]],
  ['two months as a removal', 9, '', []],
])('vandalism that stood for %s does not make a sentence new', async (_, weeks, damage, undos) => {
  const texts = revisions(70, (index) => (index < 2 ? '' : index >= 5 && index < 5 + weeks ? damage : CLAIM));
  expect(await trace(texts, 0, { undos })).toMatchObject({ kind: 'added', day: dayOf(2) });
});

test('another name at the start of a sentence makes it new', async () => {
  const now = 'Jones is the current mayor.';
  const wiki = fakeWiki(['A town.', 'Smith is the current mayor.', now]);
  await wiki.search([now]);
  expect(describeAnswer(wiki.answers.get(now), 'day-first')).toMatch(/^Added on 15 January 2010\./);
});

test('an interrupted search links to the revision that it saw, not to that revision’s edit', async () => {
  const wiki = fakeWiki(
    revisions(300, (index) => (index >= 9 ? CLAIM : '')),
    { size: LARGE },
  );
  await wiki.search([CLAIM], { budget: 4 });
  expect(wiki.answers.get(CLAIM)).toMatchObject({
    kind: 'unfinished',
    url: expect.stringMatching(/index\.php\?oldid=\d+$/),
  });
});

test('a number that comes round again is a new claim', async () => {
  const texts = revisions(300, (index) => (index >= 100 && index < 200 ? OTHER_NUMBER : CLAIM));
  expect(await trace(texts)).toMatchObject({ kind: 'changed', day: dayOf(200) });
});

test('a wrong number that was reverted is not, though it stood for months', async () => {
  const before = revisions(5, (index) => (index >= 2 ? CLAIM : ''));
  const texts = [...before, ...revisions(20, () => OTHER_NUMBER), before[4]];
  expect(await trace(texts)).toMatchObject({ kind: 'added', day: dayOf(2) });
});

test('a neighbour that looks like the sentence is not taken for its forerunner', async () => {
  const texts = revisions(60, (index) => `${OTHER_NUMBER} ${index >= 10 && (index < 20 || index >= 30) ? CLAIM : ''}`);
  expect(await trace(texts, 0)).toMatchObject({ kind: 'added', day: dayOf(10) });
});

test('hidden revisions at the beginning give a range, and elsewhere change nothing', async () => {
  const hiding = (from: number, to: number) =>
    trace(revisions(40, (index) => (index >= from && index < to ? null : index >= 20 ? CLAIM : '')));
  expect(await hiding(18, 23)).toMatchObject({ kind: 'hidden', absentOn: dayOf(17), day: dayOf(23) });
  expect(await hiding(0, 23)).toMatchObject({ kind: 'hidden', absentOn: null, day: dayOf(23) });
  expect(await hiding(21, 39)).toMatchObject({ kind: 'added', day: dayOf(20) });
  expect(await hiding(0, 19)).toMatchObject({ kind: 'added', day: dayOf(20) });
});

test('a sentence put back in other words after blanking is not called new', async () => {
  const answer = await trace(['A mill.', 'The mill has 7 working looms.', '', CLAIM]);
  expect(answer).toMatchObject({ kind: 'reworded', day: dayOf(3), similarSince: { day: dayOf(1) } });
});

test.each([
  [[CLAIM], { kind: 'created', day: dayOf(0) }],
  [[CLAIM, `${CLAIM} It is old.`], { kind: 'created', day: dayOf(0) }],
  [['A mill.', CLAIM], { kind: 'added', day: dayOf(1) }],
])('the shortest histories: %j', async (texts, answer) => {
  expect(await trace(texts)).toMatchObject(answer);
});
