import { expect, test } from 'vitest';
import { describeAge, describePageDate } from '../../src/extension/ui/dates/describe-date.ts';

const TODAY = '2027-01-02';

test.each([
  ['2027-01-01', '1 day'],
  ['2026-11-03', '60 days'],
  ['2025-01-03', '23 months'],
  ['2025-01-02', '2 years'],
  ['2019', '7 years'],
  ['2027-01', null],
  ['2027-03-01', null],
])('the age of %s is %s', (date, age) => {
  expect(describeAge(date, TODAY)).toBe(age);
});

test('a bound is not passed off as a date', () => {
  const modified = { date: '2019-09-26', source: 'last-modified' };
  expect(describePageDate({ published: null, modified, written: { ...modified, basis: 'bound' } }, TODAY)).toEqual({
    date: '26 September 2019 or earlier',
    age: 'at least 7 years old',
    origin: 'That is its last edit, so any sentence may be much older.',
  });
});

test('a later edit is shown but not counted from', () => {
  const published = { date: '2019-03-06', source: 'metadata' };
  const dates = {
    published,
    modified: { ...published, date: '2026-05-01' },
    written: { ...published, basis: 'exact' },
  };
  expect(describePageDate(dates, TODAY, 'month-first')).toEqual({
    date: 'March 6, 2019',
    age: '7 years old',
    origin: 'From the page’s metadata. Edited May 1, 2026.',
  });
});
