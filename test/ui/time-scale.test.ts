import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays } from '../../src/calendar/index.ts';
import { createTimeScale, nextStop, ticksOf } from '../../src/extension/ui/timeline/time-scale.ts';

const day = fc.integer({ min: 0, max: 20_000 }).map((days) => addDays('1990-01-01', days));
const pages = (check) =>
  fc.assert(fc.property(fc.array(day, { maxLength: 12 }), day, fc.option(day), check), { seed: 1 });

test('every day that matters is on the axis, and comes back from its place', () => {
  pages((expiries, today, written) => {
    const scale = createTimeScale(expiries, today, written);
    for (const one of [today, written ?? today, ...expiries.map((expiry) => addDays(expiry, 1))]) {
      expect(scale.dayAt(scale.place(one))).toBe(one);
    }
  });
});

test('the arrow keys pass through today and the expiry of every claim, and stop at the end', () => {
  pages((expiries, today, written) => {
    const scale = createTimeScale(expiries, today, written);
    const visited = [scale.start];
    for (let step = 0; step < expiries.length + 3; step++) {
      visited.push(nextStop(scale, expiries, today, visited.at(-1), 1));
    }
    expect(visited).toEqual(expect.arrayContaining([today, ...expiries.map((expiry) => addDays(expiry, 1))]));
    expect(visited.at(-1)).toBe(scale.end);
  });
});

test('the first weeks of an old page get room, and are labelled', () => {
  const scale = createTimeScale(['2019-03-08', '2019-04-30', '2021-12-31'], '2027-01-02', '2019-03-06');
  expect(scale.place('2019-04-30')).toBeGreaterThan(0.4);
  expect(ticksOf(scale).map(({ label }) => label)).toEqual(expect.arrayContaining(['Mar 2019', 'Apr', '2020']));
});

test('a deadline in the last year of the calendar doesn’t run off it', () => {
  expect(createTimeScale(['9999-12-31'], '2027-01-02', null).end).toBe('9999-12-31');
});
