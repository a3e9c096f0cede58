import { decodeHTML } from 'entities';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findTimes, resolveTimes } from '../../src/time/index.ts';
import { canTakeAsOf, checkedAsOfTag, describePlace, escapeParameter, suggestTags } from '../../src/wikipedia/tags.ts';

const CONTEXT = { today: '2027-01-02', dateStyle: 'day-first' };

function sentence(text: string, more = {}) {
  const { times, asOf } = resolveTimes(text, findTimes(text), { anchor: null, dateStyle: 'day-first' });
  const writtenSource = asOf ? 'as-of' : 'history';
  return {
    text,
    times,
    writtenSource,
    verdict: 'expiresOn' in more ? 'expired' : 'undated',
    expiresOn: null,
    reason: 'It is old.',
    claims: [],
    ...more,
  };
}
const tags = (text: string, more = {}, context = {}) =>
  suggestTags(sentence(text, more), { ...CONTEXT, ...context }).map(({ wikitext }) => wikitext);

const PLAIN = 'The quay is closed.';
const WHEN = '{{When|date=January 2027}}';

test('Update inline for what has expired, and Update after from the day that it will have', () => {
  expect(tags(PLAIN, { expiresOn: '2027-01-01' })).toEqual(['{{Update inline|reason=It is old.|date=January 2027}}']);
  expect(tags(PLAIN, { expiresOn: '2027-01-02' })).toEqual(['{{Update after|2027|1|3}}']);
  expect(tags(PLAIN, { expiresOn: '2030-12-31' })).toEqual(['{{Update after|2031|1|1}}']);
});

test('a sentence that has expired only on a chosen future day is not tagged as out of date now', () => {
  expect(tags(PLAIN, { verdict: 'expired', expiresOn: '2029-05-31' })).toEqual(['{{Update after|2029|6|1}}']);
});

test('a sentence of unknown age is only asked for its date, unless its newest source is old', () => {
  expect(tags(PLAIN, { wiki: { citedOn: '2025' } })).toEqual([WHEN]);
  expect(tags(PLAIN, { wiki: { citedOn: '2010' } })).toEqual([
    '{{Update inline|reason=The newest source cited is from 2010.|date=January 2027}}',
    WHEN,
  ]);
});

test('a plan that names its year is not asked when', () => {
  const claims = [{ start: 7, end: 16, kind: 'plan', main: true, due: true }];
  expect(tags('A pier will open in 2022.', { expiresOn: '2022-12-31', claims })).not.toContain(WHEN);
  expect(tags('A pier will open there.', { expiresOn: '2022-12-31', claims })).toContain(WHEN);
});

test('an old figure is named in the reason', () => {
  const claims = [{ start: 7, end: 12, kind: 'old-figure', main: false, due: true, asOf: '2011', note: 'For 2011.' }];
  expect(tags('It had 3,000 people in 2011.', { verdict: 'lasting', claims })).toEqual([
    '{{Update inline|reason=“3,000”: For 2011.|date=January 2027}}',
  ]);
});

test('skips what is already tagged', () => {
  const text = 'The quay is currently closed.';
  const expired = (...tagged) => tags(text, { expiresOn: '2020-01-01', tags: tagged.map((name) => ({ name })) });
  expect(expired('needs-update')).toEqual([WHEN]);
  expect(expired('when', 'needs-update')).toEqual([]);
  expect(expired('as-of', 'needs-update')).toEqual([]);
  expect(tags(PLAIN, { verdict: 'current', expiresOn: '2030-01-01', tags: [{ name: 'update-after' }] })).toEqual([]);
  expect(tags('As of 2012, it has 9 staff.', { tags: [{ name: 'as-of' }] })).toEqual([]);
});

test.each([
  ['The quay is currently closed.', 'currently'],
  ['Recently, trade has grown.', 'Recently'],
  ['She said "we are open now" and the shop trades to this day.', 'to this day'],
  ['She said “we are open now”.', undefined],
  ['It is owned by USA Today.', undefined],
  ['It will close soon after the fair.', undefined],
  ['It is thought to date from 1800.', undefined],
])('When goes after the vague words of: %s', (text, words) => {
  const [tag] = suggestTags(sentence(text), CONTEXT);
  expect(tag.wikitext).toBe(WHEN);
  expect(describePlace(tag)).toBe(`Paste it after ${words ? `“${words}”` : 'the sentence and its footnotes'}.`);
});

test('leaves a block quotation alone', () => {
  expect(tags('We are now closed.', { quoted: true })).toEqual([]);
  expect(canTakeAsOf(sentence(PLAIN, { quoted: true }))).toBe(false);
});

test.each([
  ['As of 2012, it has 9 staff.', ['{{As of|2012}}']],
  ['It has 9 staff as of March 2012.', ['{{As of|2012|3|lc=y}}']],
  ['As of March 5, 2012, it now has 9 staff.', ['{{As of|2012|3|5|df=US}}']],
  ['As of 5 March 2012, it has 9 staff.', ['{{As of|2012|3|5}}']],
  ['As of late 2012, it has 9 staff.', []],
])('As of shows the same words as: %s', (text, expected) => {
  expect(tags(text)).toEqual(expected);
});

test('As of takes a date that the editor has checked, but not a future one', () => {
  expect(checkedAsOfTag('2026-03-09', { ...CONTEXT, dateStyle: 'month-first' }).wikitext).toBe(
    '{{As of|2026|3|9|df=US|lc=y}}',
  );
  expect(checkedAsOfTag('2027', CONTEXT).wikitext).toBe('{{As of|2027|lc=y}}');
  expect(() => checkedAsOfTag('2027-02', CONTEXT)).toThrow('February 2027 is in the future.');
});

test('an escaped reason reads the same and holds no markup', () => {
  const scraps = fc.constantFrom(...`| }} {{ [[ ]] <ref> = " '' ~~~~ __TOC__ &amp; https://a é word`.split(' '));
  const property = fc.property(fc.array(scraps), (parts) => {
    const escaped = escapeParameter(parts.join(''));
    expect(escaped).not.toMatch(/[|{}[\]<>="~]|''|__|:\/\//);
    expect(decodeHTML(escaped)).toBe(parts.join(''));
  });
  fc.assert(property, { seed: 6 });
  expect(escapeParameter('one\n\n* two\u202e')).toBe('one * two');
});
