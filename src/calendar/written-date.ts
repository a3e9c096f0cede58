// Dates as people write and type them. Nothing is filled in from today and nothing rolls over.

import { weekdayOf } from '../time/periods.ts';
import { weekdayNumber } from '../time/words.ts';
import { type DateStyle, type Day, isPartialDate, type PartialDate } from './index.ts';

/** One reading, or two for a date such as 03/04/2019: the day-first one, then the month-first one. */
export type Readings = [PartialDate] | [Day, Day];

export interface FoundDate {
  readings: Readings;
  start: number;
  end: number;
  /** Whether the day or the month leads, where that is certain: 25/03/2019, 6 March 2019. */
  order?: DateStyle;
  /** The month is named, not numbered. */
  inWords: boolean;
}

const MONTH_PREFIXES = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const MONTH = String.raw`(?<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)(?![a-z])\.?`;
const DAY = String.raw`(?<day>\d\d?)(?!\d)(?:\s?(?:st|nd|rd|th)\b)?`;
const FULL_YEAR = String.raw`(?<year>[12]\d{3})`;
const YEAR = String.raw`(?<year>[12]\d{3}|['’]\d\d)`;
const GAP = String.raw`[\s,./-]{0,4}`;
const CLOCK = String.raw`\d\d?[:.]\d\d(?::\d\d(?:[.,]\d{1,9})?)?(?:\s?[ap]\.?m\.?)?|\d\d?\s?[ap]\.?m\.?`;
const ZONE = String.raw`z|(?:gmt|utc)?\s?[+-]\d\d(?::?\d\d)?|utc|[a-z]{1,3}t`;
const WEEKDAY = String.raw`(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b\.?`;

// Earlier shapes win where two overlap.
const SHAPES = [
  String.raw`${FULL_YEAR}(?<mark>[-/.])(?<month>\d\d?)\k<mark>${DAY}`,
  String.raw`${FULL_YEAR}\s?年\s?(?<month>\d\d?)\s?月\s?${DAY}\s?日`,
  String.raw`${MONTH}\s{1,2}${DAY}\s\d\d:\d\d:\d\d\s(?:(?:${ZONE})\s)?${FULL_YEAR}`,
  String.raw`${MONTH}${GAP}(?:the\s)?${DAY}${GAP}${YEAR}`,
  String.raw`${DAY}(?:\sof)?${GAP}${MONTH}${GAP}${YEAR}`,
  String.raw`${DAY}(?<mark>[-/])${MONTH}\k<mark>(?<year>\d\d)`,
  `${FULL_YEAR}${GAP}${MONTH}${GAP}${DAY}`,
  String.raw`(?<first>\d\d?)(?<mark>\s?[-/.]\s?)(?<second>\d\d?)\k<mark>${FULL_YEAR}`,
  String.raw`(?<first>\d\d?)(?<mark>/|(?<=\d\d)[-.](?=\d\d))(?<second>\d\d?)\k<mark>(?<year>\d\d)`,
  String.raw`${MONTH}(?:\sof)?${GAP}${FULL_YEAR}`,
].map((shape) => new RegExp(String.raw`(?<![a-z\d]|\d[./:])${shape}(?!\d|[./:]\d)`, 'gi'));

/** These are dates only when they stand alone. In running text they could be any number. */
const BARE_SHAPES = [
  String.raw`${FULL_YEAR}(?:[-/](?<month>\d\d?))?`,
  String.raw`(?<month>\d\d?)[-/.]${FULL_YEAR}`,
  `${FULL_YEAR}${GAP}${MONTH}`,
  String.raw`${FULL_YEAR}(?<month>\d\d)(?<day>\d\d)(?:T?\d\d:?\d\d(?::?\d\d)?(?:${ZONE})?)?`,
].map((shape) => new RegExp(`^${shape}$`, 'i'));

const TIME_OF_DAY = String.raw`(?:${CLOCK})(?:\s?\(?(?:${ZONE})\)?){0,2}(?:\s\([a-z ]+\))?`;
const BEFORE_DATE = new RegExp(String.raw`^(?:${TIME_OF_DAY},?\s)?(?:${WEEKDAY},?\s?)?(?:the\s)?$`, 'i');
const AFTER_DATE = new RegExp(String.raw`^(?:(?:t|[\s,|@·–-]{1,3}(?:at\s)?)${TIME_OF_DAY}|z)?\.?$`, 'i');
const ENDS_WITH_WEEKDAY = new RegExp(String.raw`\b(${WEEKDAY})[,\s]{1,3}$`, 'i');
const LONGEST_DATE = 80;
/** As in POSIX, the two-digit years 69 to 99 belong to the last century. */
const FIRST_SHORT_YEAR = 69;

/** Reads text that is one date and nothing else, but for a weekday and a time of day. */
export function parseWrittenDate(written: string): Readings | null {
  const text = written.normalize('NFKC').replace(/\s+/g, ' ').replace(/[‐-–]/g, '-').trim();
  if (text.length > LONGEST_DATE) return null;
  for (const shape of BARE_SHAPES) {
    const parts = shape.exec(text)?.groups;
    if (parts) return readParts(parts)?.readings ?? null;
  }
  const [found] = findWrittenDates(text);
  const standsAlone = found && BEFORE_DATE.test(text.slice(0, found.start)) && AFTER_DATE.test(text.slice(found.end));
  return standsAlone ? found.readings : null;
}

/** The dates in a piece of text that give at least a month and a year, in order. */
export function findWrittenDates(written: string): FoundDate[] {
  const found: FoundDate[] = [];
  if (!/\d\d/.test(written)) return found;
  const text = written.replace(/[‐‑]/g, '-');
  const taken = new Uint8Array(text.length);
  for (const shape of SHAPES) {
    for (const match of text.matchAll(shape)) {
      const start = match.index;
      const end = start + match[0].length;
      if (taken.subarray(start, end).includes(1)) continue;
      // An impossible date keeps its place, so that "31 February 2019" isn't read as "February 2019".
      taken.fill(1, start, end);
      const date = readParts(match.groups ?? {});
      if (!date) continue;
      date.readings = onWeekday(date.readings, text.slice(Math.max(0, start - 15), start));
      const inWords = /^[a-z]/i.test(match.groups?.month ?? '');
      found.push({ ...(inWords && { order: orderInWords(match[0], date.readings) }), ...date, inWords, start, end });
    }
  }
  return found.sort((a, b) => a.start - b.start);
}

/** The weekday in "Thursday 03/09/2020" may fit only one reading. */
function onWeekday(readings: Readings, before: string): Readings {
  const name = readings.length === 2 && ENDS_WITH_WEEKDAY.exec(before)?.[1];
  if (!name) return readings;
  const [fitting, rival] = readings.filter((day) => weekdayOf(day) === weekdayNumber(name.toLowerCase()));
  return fitting && !rival ? [fitting] : readings;
}

function orderInWords(text: string, [date]: Readings): DateStyle | undefined {
  if (date.length < 10 || /^\d{4}/.test(text)) return undefined;
  return /^\d/.test(text) ? 'day-first' : 'month-first';
}

type Parts = Partial<Record<'year' | 'month' | 'day' | 'first' | 'second', string>>;

function readParts({ year = '', month, day, first, second }: Parts): Pick<FoundDate, 'readings' | 'order'> | null {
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

function toDate(year: string, month?: string, day?: string): PartialDate | null {
  const digits = Number(year.replace(/\D/, ''));
  const fullYear = digits >= 100 ? digits : digits + (digits >= FIRST_SHORT_YEAR ? 1900 : 2000);
  const monthNumber = month && (MONTH_PREFIXES.indexOf(month.slice(0, 3).toLowerCase()) + 1 || month);
  const date = [fullYear, monthNumber, day]
    .filter(Boolean)
    .map((part) => String(part).padStart(2, '0'))
    .join('-');
  return isPartialDate(date) ? date : null;
}
