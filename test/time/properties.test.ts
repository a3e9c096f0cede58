import fc from 'fast-check';
import { afterEach, expect, it, vi } from 'vitest';
import { addDays, daysBetween, isDay, isPartialDate } from '../../src/calendar/index.ts';
import { read } from './read.ts';

const RUNS = { seed: 20190306, numRuns: 300 };
const WEEKDAYS = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'];
const WORDS =
  `the a it will was is due to open opened said would until since from by in on of as at and , . - ( ) " ' “ ” 's
  last next this early late end today yesterday tomorrow tonight currently now ago later every half year years month
  week weekend days quarter century winter fall Friday May march Feb. 0 1 29 31 3rd 999 1000 2019 2019–20 1990s 5pm
  2020-02-30 13/13/2019 three İ 😀 constructor`.split(/\s+/);

const anyDay = fc.integer({ min: 0, max: 36_500 }).map((days) => addDays('1970-01-01', days));
const monthEdge = fc.tuple(anyDay, fc.constantFrom(-1, 0)).map(([day, step]) => addDays(`${day.slice(0, 7)}-01`, step));
const days = fc.oneof(anyDay, monthEdge);
const anchors = fc.oneof(
  fc.tuple(days, fc.constantFrom(4, 7, 10)).map(([day, length]) => day.slice(0, length)),
  fc.constantFrom(null, '1000-01-01', '9999-12-31'),
);
const soup = fc.array(fc.constantFrom(...WORDS), { maxLength: 25, size: 'max' }).map((words) => words.join(' '));

afterEach(() => vi.unstubAllEnvs());

it('finds the named weekday within a week, on the side that the tense gives', () => {
  fc.assert(
    fc.property(days, fc.integer({ min: 0, max: 6 }), fc.boolean(), (day, weekday, isPast) => {
      const { values } = read(`It ${isPast ? 'opened' : 'will open'} on ${WEEKDAYS[weekday]}.`, day);
      const distance = isPast ? daysBetween(values, day) : daysBetween(day, values);
      expect(new Date(values).getUTCDay()).toBe(weekday);
      expect(distance).toBeGreaterThanOrEqual(0);
      expect(distance).toBeLessThan(7);
    }),
    RUNS,
  );
});

it('ends next month on its last day', () => {
  fc.assert(
    fc.property(days, (day) => {
      const [year, month] = day.split('-').map(Number);
      const lastDay = new Date(Date.UTC(year, month + 1, 0)).toISOString().slice(0, 10);
      expect(read('It reopens next month.', day).deadline?.endsOn).toBe(lastDay);
    }),
    RUNS,
  );
});

it('gives the same result in any time zone, without asking the locale', () => {
  const sentence = 'It shut last week, said on Monday it would reopen next month, and currently has 40 staff.';
  const askedLocale = [vi.spyOn(Intl, 'DateTimeFormat'), vi.spyOn(Date.prototype, 'toLocaleDateString')];
  fc.assert(
    fc.property(days, (day) => {
      const [utc, ...others] = ['UTC', 'Pacific/Kiritimati', 'America/Sao_Paulo', 'Pacific/Pago_Pago'].map((zone) => {
        vi.stubEnv('TZ', zone);
        return read(sentence, day);
      });
      for (const other of others) expect(other).toEqual(utc);
    }),
    { ...RUNS, numRuns: 50 },
  );
  for (const spy of askedLocale) expect(spy).not.toHaveBeenCalled();
});

it.each([
  ['capitals', (text) => text.toUpperCase()],
  ['lower case', (text) => text.toLowerCase()],
  ['no-break spaces', (text) => text.replaceAll(' ', '\u00a0')],
  ['curly apostrophes', (text) => text.replaceAll("'", '’')],
])('reads %s as plain text', (_, change) => {
  for (const sentence of [
    "It'll be shut until 8 May, and last year's fair may return.",
    'As of March 2018 it is due to open next Friday.',
    'She left in May and some may march.',
  ]) {
    const { values, asOf, deadline } = read(sentence);
    expect(read(change(sentence))).toMatchObject({ values, asOf, deadline });
  }
});

it('keeps spans in range and in order, and dates valid, on any text', () => {
  fc.assert(
    fc.property(fc.oneof({ arbitrary: soup, weight: 9 }, fc.string({ unit: 'binary' })), anchors, (text, anchor) => {
      const { times, deadline, asOf, values } = read(text, anchor);
      const edges = [0, ...times.flatMap(({ start, end }) => [start, end]), text.length];
      expect(edges).toEqual(edges.toSorted((a, b) => a - b));
      expect(values).not.toMatch(/NaN|undefined|Invalid/);
      expect(deadline === null || isDay(deadline.endsOn)).toBe(true);
      expect(asOf === null || isPartialDate(asOf)).toBe(true);
    }),
    { ...RUNS, numRuns: 1000 },
  );
});

it('reads every date of a very long sentence', () => {
  expect(read('it shut last year and '.repeat(2000)).times).toHaveLength(2000);
});
