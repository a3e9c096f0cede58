// Stretches of the calendar, with their TIMEX3 values and their names in words.
import { addDays, type DateStyle, type Day, daysBetween, formatDate, weekdayOf } from '../calendar/index.ts';
import { weekdayName } from '../calendar/names.ts';
import type { Unit, YearPart } from './mention.ts';
import { pad } from './words.ts';

export interface Period {
  value: string;
  grain: Unit | YearPart | 'weekend';
  first: Day;
  last: Day;
}

/** Seasons are northern, and run from the start of their first month to the solstice or equinox that ends them. */
const PARTS: Record<YearPart, { first: string; last: string; name: string }> = {
  Q1: { first: '01-01', last: '03-31', name: 'the first quarter of' },
  Q2: { first: '04-01', last: '06-30', name: 'the second quarter of' },
  Q3: { first: '07-01', last: '09-30', name: 'the third quarter of' },
  Q4: { first: '10-01', last: '12-31', name: 'the fourth quarter of' },
  H1: { first: '01-01', last: '06-30', name: 'the first half of' },
  H2: { first: '07-01', last: '12-31', name: 'the second half of' },
  SP: { first: '03-01', last: '06-20', name: 'spring' },
  SU: { first: '06-01', last: '09-22', name: 'summer' },
  FA: { first: '09-01', last: '12-21', name: 'autumn' },
  WI: { first: '12-01', last: '03-20', name: 'winter' },
};

export function yearOf(day: Day): number {
  return Number(day.slice(0, 4));
}

export function dayPeriod(day: Day): Period {
  return { value: day, grain: 'day', first: day, last: day };
}

function weekPeriod(day: Day): Period {
  const first = addDays(day, 1 - weekdayOf(day));
  // An ISO week belongs to the year that holds its Thursday.
  const thursday = addDays(first, 3);
  const year = thursday.slice(0, 4);
  const week = Math.floor(daysBetween(`${year}-01-01`, thursday) / 7) + 1;
  return { value: `${year}-W${pad(week)}`, grain: 'week', first, last: addDays(first, 6) };
}

export function weekendPeriod(day: Day): Period {
  const { value, last } = weekPeriod(day);
  return { value: `${value}-WE`, grain: 'weekend', first: addDays(last, -1), last };
}

/** A month outside 1 to 12 runs over into another year. */
export function monthPeriod(year: number, month: number): Period {
  const last = new Date(new Date(0).setUTCFullYear(year, month, 0)).toISOString().slice(0, 10);
  const value = last.slice(0, 7);
  return { value, grain: 'month', first: `${value}-01`, last };
}

export function partPeriod(year: number, part: YearPart): Period {
  const { first, last } = PARTS[part];
  const lastYear = part === 'WI' ? year + 1 : year;
  return {
    value: `${pad(year, 4)}-${part}`,
    grain: part,
    first: `${pad(year, 4)}-${first}`,
    last: `${pad(lastYear, 4)}-${last}`,
  };
}

export function yearsPeriod(from: number, to = from, value = pad(from, 4)): Period {
  const grain = value.length === 4 ? 'year' : value.length === 3 ? 'decade' : 'century';
  return { value, grain, first: `${pad(from, 4)}-01-01`, last: `${pad(to, 4)}-12-31` };
}

/** The period of this unit that lies `count` units on from a day. */
export function shiftedPeriod(day: Day, unit: Unit, count: number): Period {
  const year = yearOf(day);
  const month = Number(day.slice(5, 7));
  switch (unit) {
    case 'day':
      return dayPeriod(addDays(day, count));
    case 'week':
      return weekPeriod(addDays(day, count * 7));
    case 'month':
      return monthPeriod(year, month + count);
    case 'quarter': {
      const quarters = year * 4 + Math.floor((month - 1) / 3) + count;
      return partPeriod(Math.floor(quarters / 4), `Q${(quarters % 4) + 1}` as YearPart);
    }
    case 'year':
      return yearsPeriod(year + count);
    default: {
      const length = unit === 'decade' ? 10 : 100;
      const index = Math.floor(year / length) + count;
      return yearsPeriod(index * length, (index + 1) * length - 1, String(index));
    }
  }
}

/** "8 March 2019", "the week of 4 March 2019", "autumn 2019", "the 2020s". */
export function describePeriod({ grain, first, last, value }: Period, style: DateStyle): string {
  const year = yearOf(first);
  const years = year === yearOf(last) ? String(year) : `${year}–${last.slice(2, 4)}`;
  if (grain === 'day' || grain === 'month') return formatDate(value, style);
  if (grain === 'week' || grain === 'weekend') return `the ${grain} of ${formatDate(first, style)}`;
  if (grain === 'decade' || grain === 'century') return `the ${year}s`;
  return grain === 'year' || grain === 'quarter' ? years : `${PARTS[grain].name} ${years}`;
}

/** As `describePeriod`, but of a run of days it gives the last, with its weekday. */
export function labelPeriod(period: Period, style: DateStyle): string {
  if (period.grain !== 'day') return describePeriod(period, style);
  return `${weekdayName(weekdayOf(period.last))}${style === 'month-first' ? ',' : ''} ${formatDate(period.last, style)}`;
}
