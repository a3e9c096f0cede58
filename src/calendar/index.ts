// Calendar days as plain strings. All arithmetic is in UTC, so no result depends on the machine's time zone.
import dayjs from 'dayjs';
import utc from 'dayjs/plugin/utc.js';

dayjs.extend(utc);

/** `2019-03-06`. Days compare correctly as strings. */
export type Day = string;
/** A day, or only `2019-03` or `2019` if no more is known. */
export type PartialDate = string;
/** "8 March 2019" or "March 8, 2019". */
export type DateStyle = 'day-first' | 'month-first';

const DAY_MS = 86_400_000;
const DAY_FORMAT = 'YYYY-MM-DD';

export function isPartialDate(text: string): boolean {
  if (!/^[1-9]\d{3}(-\d\d){0,2}$/.test(text)) return false;
  // Formatting back exposes an overflow such as 31 February.
  return new Date(firstDay(text)).toJSON()?.startsWith(text) ?? false;
}

export function isDay(text: string): boolean {
  return text.length === 10 && isPartialDate(text);
}

export function firstDay(date: PartialDate): Day {
  return `${date}-01-01`.slice(0, 10);
}

export function lastDay(date: PartialDate): Day {
  if (date.length === 10) return date;
  return date.length === 4 ? `${date}-12-31` : dayjs.utc(firstDay(date)).endOf('month').format(DAY_FORMAT);
}

export function addDays(day: Day, days: number): Day {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

export function daysBetween(from: Day, to: Day): number {
  return Math.round((Date.parse(to) - Date.parse(from)) / DAY_MS);
}

/** Monday is 1. */
export function weekdayOf(day: Day): number {
  return new Date(day).getUTCDay() || 7;
}

/** The day on the user's own calendar. */
export function localDay(moment: Date): Day {
  return dayjs(moment).format(DAY_FORMAT);
}

/** In words, to the precision given: "8 March 2019", "March 2019" or "2019". */
export function formatDate(date: PartialDate, style: DateStyle = 'day-first'): string {
  if (date.length === 4) return date;
  const dayFormat = style === 'day-first' ? 'D MMMM YYYY' : 'MMMM D, YYYY';
  return dayjs.utc(firstDay(date)).format(date.length === 7 ? 'MMMM YYYY' : dayFormat);
}
