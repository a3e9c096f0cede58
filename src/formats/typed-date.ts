import { type Day, formatDate, isDay, type PartialDate } from '../calendar/index.ts';
import { parseWrittenDate } from '../calendar/written-date.ts';
import { InputError } from '../limits.ts';

/** A date that someone typed, in any usual spelling. `field` names its place in the error. */
export function parseTypedDate(typed: string, field: string): PartialDate {
  const readings = parseWrittenDate(typed);
  if (!readings) throw new InputError(`${field}: "${typed.slice(0, 80)}" is not a date. Write it like 2019-03-06.`);
  if (readings.length === 2) {
    const meanings = readings.map((day) => formatDate(day)).join(' or ');
    throw new InputError(`${field}: "${typed}" could be ${meanings}. Write ${readings.join(' or ')}.`);
  }
  return readings[0];
}

export function parseTypedDay(typed: string, field: string): Day {
  const date = parseTypedDate(typed, field);
  if (!isDay(date)) throw new InputError(`${field}: "${typed}" needs a day too. Write it like 2019-03-06.`);
  return date;
}
