// One piece of evidence for a page's date, and the checks that every piece must pass.
import { addDays, type Day, firstDay, isDay, type PartialDate } from '../../calendar/index.ts';
import { parseWrittenDate, type Readings } from '../../calendar/written-date.ts';
import type { DateSource } from '../types.ts';

export type Role = 'published' | 'modified';

export interface Stamp {
  readings: Readings;
  /** Set for a moment given in UTC, whose day may not be the publisher's. */
  utcHour?: number;
}

export interface DateCandidate extends Stamp {
  /** Null for a date shown with nothing to say what it is. */
  role: Role | null;
  /** Agreement counts between sources, not within one: a site fills all its metadata from one field. */
  source: Extract<DateSource, 'metadata' | 'byline' | 'url' | 'post'>;
  weight: number;
  /** Words beside it tell the reader its role. */
  labelled?: boolean;
}

/** What software prints for a date that was never set. */
const PLACEHOLDERS = /^(1899-12-3[01]|19(00|01|04|70|80)-01-01|1969-12-31|1970-01-\d\d)$/;
const EARLIEST = '1800';
/** Nearly every stamp. Some sites put more after it: "2019-03-06T12:00:00 1551873600". */
const ISO_MOMENT = /^(\d{4}-\d\d-\d\d)[T ](?:[01]\d|2[0-3]):[0-5]\d/;
const UTC_TIME = /[T\s](\d\d):(\d\d)(?::\d\d(?:\.\d+)?)?\s?(?:Z|UTC|GMT|[+-]00:?00)(?![+-]\d)/i;

/** Reads a value meant for machines: an attribute or a JSON-LD property. */
export function readStamp(value: unknown): Stamp | null {
  if (typeof value !== 'string' && typeof value !== 'number') return null;
  const text = fromUnixTime(String(value).trim());
  if (!/\d\d/.test(text)) return null;
  const day = ISO_MOMENT.exec(text)?.[1];
  const readings: Readings | null = day && isDay(day) ? [day] : parseWrittenDate(text);
  if (!readings) return null;
  const [, hour, minute] = UTC_TIME.exec(text) ?? [];
  // Midnight exactly is a plain day that was padded out.
  return Number(hour) + Number(minute) > 0 ? { readings, utcHour: Number(hour) } : { readings };
}

function fromUnixTime(text: string): string {
  return /^1\d{9}(\d{3})?$/.test(text) ? new Date(Number(text.padEnd(13, '0'))).toISOString() : text;
}

/** Drops the readings that can't be a date of publication, and the stamps left with none. */
export function keepPlausible<T extends Stamp>(stamps: T[], today: Day): T[] {
  // The publisher may be a time zone ahead of the reader.
  const latest = addDays(today, 1);
  const isPlausible = (date: PartialDate): boolean =>
    date >= EARLIEST && firstDay(date) <= latest && !PLACEHOLDERS.test(date);
  return stamps.flatMap((stamp) => {
    const readings = stamp.readings.filter(isPlausible);
    return readings.length ? [{ ...stamp, readings: readings as Readings }] : [];
  });
}

/** Of two readings, the later is the one that is safe as a bound. */
export function latestReading({ readings: [first, second = first] }: Stamp): PartialDate {
  return first > second ? first : second;
}
