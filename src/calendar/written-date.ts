// Dates as people write and type them. Nothing is filled in from today and nothing rolls over.

import type { Span } from '../text/span.ts';
import {
  DAY,
  type DateReading,
  dayThenMonth,
  FULL_YEAR,
  JOINED_SHAPES,
  monthThenDay,
  NAMED_MONTH,
  type Readings,
  readParts,
  YEAR,
} from './grammar.ts';
import { type DateStyle, weekdayOf } from './index.ts';
import { WEEKDAY, weekdayNumber } from './names.ts';

export type { Readings } from './grammar.ts';

export interface FoundDate extends DateReading, Span {
  /** The month is named, not numbered. */
  inWords: boolean;
}

const GAP = String.raw`[\s,./-]{0,4}`;
const CLOCK = String.raw`\d\d?[:.]\d\d(?::\d\d(?:[.,]\d{1,9})?)?(?:\s?[ap]\.?m\.?)?|\d\d?\s?[ap]\.?m\.?`;
const ZONE = String.raw`z|(?:gmt|utc)?\s?[+-]\d\d(?::?\d\d)?|utc|[a-z]{1,3}t`;

// Earlier shapes win where two overlap.
const SHAPES = [
  ...JOINED_SHAPES,
  // Mar 26 13:37:49 UTC 2019
  String.raw`${monthThenDay(String.raw`\s{1,2}`)}\s\d\d:\d\d:\d\d\s(?:(?:${ZONE})\s)?${FULL_YEAR}`,
  `${monthThenDay(GAP)}${GAP}${YEAR}`,
  `${dayThenMonth(GAP)}${GAP}${YEAR}`,
  `${FULL_YEAR}${GAP}${NAMED_MONTH}${GAP}${DAY}`,
  // 26.03.19, which in a sentence is more often a version or a score.
  String.raw`(?<first>\d\d)(?<mark>[-.])(?<second>\d\d)\k<mark>(?<year>\d\d)`,
  String.raw`${NAMED_MONTH}(?:\sof)?${GAP}${FULL_YEAR}`,
].map((shape) => new RegExp(String.raw`(?<![a-z\d]|\d[./:])${shape}(?!\d|[./:]\d)`, 'gi'));

/** These are dates only when they stand alone. In running text they could be any number. */
const BARE_SHAPES = [
  String.raw`${FULL_YEAR}(?:[-/](?<month>\d\d?))?`,
  String.raw`(?<month>\d\d?)[-/.]${FULL_YEAR}`,
  `${FULL_YEAR}${GAP}${NAMED_MONTH}`,
  String.raw`${FULL_YEAR}(?<month>\d\d)(?<day>\d\d)(?:T?\d\d:?\d\d(?::?\d\d)?(?:${ZONE})?)?`,
].map((shape) => new RegExp(`^${shape}$`, 'i'));

const TIME_OF_DAY = String.raw`(?:${CLOCK})(?:\s?\(?(?:${ZONE})\)?){0,2}(?:\s\([a-z ]+\))?`;
const BEFORE_DATE = new RegExp(String.raw`^(?:${TIME_OF_DAY},?\s)?(?:${WEEKDAY},?\s?)?(?:the\s)?$`, 'i');
const AFTER_DATE = new RegExp(String.raw`^(?:(?:t|[\s,|@·–-]{1,3}(?:at\s)?)${TIME_OF_DAY}|z)?\.?$`, 'i');
const ENDS_WITH_WEEKDAY = new RegExp(String.raw`\b(${WEEKDAY})[,\s]{1,3}$`, 'i');
const LONGEST_DATE = 80;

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
  const [fitting, rival] = readings.filter((day) => weekdayOf(day) === weekdayNumber(name));
  return fitting && !rival ? [fitting] : readings;
}

function orderInWords(text: string, [date]: Readings): DateStyle | undefined {
  if (date.length < 10 || /^\d{4}/.test(text)) return undefined;
  return /^\d/.test(text) ? 'day-first' : 'month-first';
}
