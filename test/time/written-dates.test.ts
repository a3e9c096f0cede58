import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { addDays, formatDate } from '../../src/calendar/index.ts';
import { parseWrittenDate } from '../../src/calendar/written-date.ts';
import { read } from './read.ts';

describe('a sentence reads a date as a byline does', () => {
  it.each([
    '26-MAR-2030',
    '26-Mar-30',
    '26Mar2030',
    'Mar-26-2030',
    '2030-Mar-26',
    '2030/3/26',
    '2030.03.26',
    '26.03.2030',
    '3/26/30',
    "Mar 26 '30",
    '2030年3月26日',
    'Tuesday, the 26th of March, 2030',
  ])('%s', (date) => {
    expect(parseWrittenDate(date)).toEqual(['2030-03-26']);
    expect(read(`The offer expires on ${date}.`).deadline?.endsOn).toBe('2030-03-26');
  });

  it('on any day', () => {
    fc.assert(
      fc.property(fc.nat(30_000), (offset) => {
        const day = addDays('1990-01-01', offset);
        const words = formatDate(day);
        for (const date of [
          words,
          words.replaceAll(' ', '-'),
          formatDate(day, 'month-first'),
          day.replaceAll('-', '/'),
        ])
          expect([parseWrittenDate(date), read(`It opened on ${date}.`).values]).toEqual([[day], day]);
      }),
      { seed: 1 },
    );
  });

  it.each(['Update to 10.15.10 first.', 'Go back to 2024.4.4 first.', 'She won 21-12-21.'])(
    'finds no date in %j',
    (text) => {
      expect(read(text).times).toEqual([]);
    },
  );
});
