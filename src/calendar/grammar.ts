// The ways of writing a date, as fragments of regular expressions, and the meaning of what they catch.
// Both a page's labels (written-date.ts) and its sentences (src/time) are read with these.
import { type DateStyle, type Day, isPartialDate, type PartialDate } from './index.ts';
import { MONTH, monthNumber } from './names.ts';

export const DAY_DIGITS = String.raw`\d\d?(?!\d)(?:\s?(?:st|nd|rd|th)\b)?`;
export const DAY = `(?<day>${DAY_DIGITS})`;
export const NAMED_MONTH = `(?<month>${MONTH})(?![a-z])`;
export const FULL_YEAR = String.raw`(?<year>[12]\d{3})`;
/** "2019" or "'19". */
export const YEAR = String.raw`(?<year>[12]\d{3}|['’]\d\d)`;

/** "March 26", "March the 26th". A label may have any punctuation in the gap, but a sentence only a space. */
export function monthThenDay(gap: string, day = DAY): string {
  return String.raw`${NAMED_MONTH}${gap}(?:the\s)?${day}`;
}

/** "26 March", "26th of March". */
export function dayThenMonth(gap: string, day = DAY): string {
  return String.raw`${day}(?:\sof)?${gap}${NAMED_MONTH}`;
}

/** Whole dates that marks hold together, so that they are dates wherever they stand. */
export const JOINED_SHAPES = [
  // 2019-03-26, 2019/3/26, 2019-Mar-26
  String.raw`${FULL_YEAR}(?<mark>[-/.])(?<month>\d\d?|${MONTH})\k<mark>${DAY}`,
  String.raw`${FULL_YEAR}\s?年\s?(?<month>\d\d?)\s?月\s?${DAY}\s?日`,
  // 26-MAR-2019, 26Mar2019, 26-Mar-19, Mar-26-2019
  String.raw`${DAY}(?<mark>[-/.]?)${NAMED_MONTH}\k<mark>${FULL_YEAR}`,
  String.raw`${DAY}(?<mark>[-/])${NAMED_MONTH}\k<mark>(?<year>\d\d)`,
  String.raw`${NAMED_MONTH}(?<mark>[-/.])${DAY}\k<mark>${FULL_YEAR}`,
  // 26.03.2019, 3/26/19
  String.raw`(?<first>\d\d?)(?<mark>\s?[-/.]\s?)(?<second>\d\d?)\k<mark>${FULL_YEAR}`,
  String.raw`(?<first>\d\d?)/(?<second>\d\d?)/(?<year>\d\d)`,
];

/** As in POSIX, the two-digit years 69 to 99 belong to the last century. */
const FIRST_SHORT_YEAR = 69;

/** One reading, or two for a date such as 03/04/2019: the day-first one, then the month-first one. */
export type Readings = [PartialDate] | [Day, Day];

export interface DateReading {
  readings: Readings;
  /** Whether the day or the month leads, where that is certain: 25/03/2019, 6 March 2019. */
  order?: DateStyle;
}

type Parts = Partial<Record<'year' | 'month' | 'day' | 'first' | 'second', string>>;

export function readYear(year: string): number {
  const digits = Number(year.replace(/\D/, ''));
  return digits >= 100 ? digits : digits + (digits >= FIRST_SHORT_YEAR ? 1900 : 2000);
}

function toDate(year: string, month?: string, day?: string): PartialDate | null {
  const date = [readYear(year), month && (monthNumber(month) || month), day?.replace(/\D+/, '')]
    .filter(Boolean)
    .map((part) => String(part).padStart(2, '0'))
    .join('-');
  return isPartialDate(date) ? date : null;
}

/** What a shape's named groups mean. Null for an impossible date: nothing rolls over. */
export function readParts({ year = '', month, day, first, second }: Parts): DateReading | null {
  if (!first) {
    const date = toDate(year, month, day);
    return date ? { readings: [date] } : null;
  }
  const dayFirst = toDate(year, second, first);
  const monthFirst = toDate(year, first, second);
  if (dayFirst && monthFirst) return { readings: dayFirst === monthFirst ? [dayFirst] : [dayFirst, monthFirst] };
  if (dayFirst) return { readings: [dayFirst], order: 'day-first' };
  return monthFirst ? { readings: [monthFirst], order: 'month-first' } : null;
}
