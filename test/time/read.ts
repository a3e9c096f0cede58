import type { DateStyle } from '../../src/calendar/index.ts';
import { applyRewrites } from '../../src/rewrites/index.ts';
import { findRewrites } from '../../src/rewrites/sentence.ts';
import { findTimes, resolveTimes } from '../../src/time/index.ts';

export const WEDNESDAY = '2019-03-06';

/** Reads a sentence as the extension does, with the date-free step passed through JSON. */
export function read(
  text: string,
  anchor: string | null = WEDNESDAY,
  dateStyle: DateStyle = 'day-first',
  quoted = false,
) {
  const timing = JSON.parse(JSON.stringify(findTimes(text)));
  const resolved = resolveTimes(text, timing, { anchor, dateStyle });
  const rewrites = findRewrites(text, timing, { anchor, dateStyle, quoted });
  const values = resolved.times.map(({ value }) => value).join(' ');
  return { ...resolved, values, rewrites, rewritten: applyRewrites(text, rewrites) };
}
