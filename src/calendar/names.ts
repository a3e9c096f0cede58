// The names of months and weekdays. Patterns are fragments of regular expressions, in lower case.

const MONTH_NAMES = 'January February March April May June July August September October November December'.split(' ');
const WEEKDAY_NAMES = 'Monday Tuesday Wednesday Thursday Friday Saturday Sunday'.split(' ');

const lowerCase = (names: string[]): string[] => names.map((name) => name.toLowerCase());
const prefixes = (names: string[]): string[] => lowerCase(names).map((name) => name.slice(0, 3));
/** Longest first, so that "sept" isn't read as "sep". */
const oneOf = (names: string[]): string => `(?:${names.toSorted((a, b) => b.length - a.length).join('|')})`;

const MONTH_PREFIXES = prefixes(MONTH_NAMES);
const WEEKDAY_PREFIXES = prefixes(WEEKDAY_NAMES);

/** "May" is not short for anything. */
export const SHORT_MONTHS: readonly string[] = [...MONTH_PREFIXES.filter((name) => name !== 'may'), 'sept'];
export const SHORT_WEEKDAYS: readonly string[] = [...WEEKDAY_PREFIXES, 'tues', 'thur', 'thurs'];

export const FULL_MONTH = oneOf(lowerCase(MONTH_NAMES));
/** In full, or short with any full stop. */
export const MONTH = `(?:${FULL_MONTH}|${oneOf([...SHORT_MONTHS])}(?![a-z])\\.?)`;
export const FULL_WEEKDAY = oneOf(lowerCase(WEEKDAY_NAMES));
export const SHORT_WEEKDAY = oneOf([...SHORT_WEEKDAYS]);
/** In full, or short with any full stop. */
export const WEEKDAY = `(?:${FULL_WEEKDAY}|${SHORT_WEEKDAY}(?![a-z])\\.?)`;

/** January is 1, and anything that isn't a month is 0. */
export function monthNumber(name: string): number {
  return MONTH_PREFIXES.indexOf(name.slice(0, 3).toLowerCase()) + 1;
}

/** Monday is 1. */
export function weekdayNumber(name: string): number {
  return WEEKDAY_PREFIXES.indexOf(name.slice(0, 3).toLowerCase()) + 1;
}

export function weekdayName(weekday: number): string {
  return WEEKDAY_NAMES[weekday - 1] ?? '';
}
