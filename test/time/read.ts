import type { DateStyle } from '../../src/calendar/index.ts';
import { findTimes, resolveTimes } from '../../src/time/index.ts';

export const WEDNESDAY = '2019-03-06';

/** Reads a sentence as the extension does, with the date-free step passed through JSON. */
export function read(text: string, anchor: string | null = WEDNESDAY, dateStyle: DateStyle = 'day-first') {
  const timing = JSON.parse(JSON.stringify(findTimes(text)));
  const resolved = resolveTimes(text, timing, { anchor, dateStyle });
  return { ...resolved, values: resolved.times.map(({ value }) => value).join(' ') };
}
