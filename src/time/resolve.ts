// Places mentions on the calendar.
import { addDays, type Day, daysBetween, firstDay, lastDay, type PartialDate, weekdayOf } from '../calendar/index.ts';
import { hasOwnYear, type Mention, type Named, type Weekday } from './mention.ts';
import {
  dayPeriod,
  monthPeriod,
  type Period,
  partPeriod,
  shiftedPeriod,
  weekendPeriod,
  yearOf,
  yearsPeriod,
} from './periods.ts';
import { pad } from './words.ts';

type Direction = Mention['direction'];

/** Pages are edited after their date, so "closed on 8 March" on a page of 6 March is not a year old. */
const SLACK_DAYS = 7;
const LOOSE_SLACK_DAYS = 45;
/** In March nobody calls the coming April "next April". */
const NEXT_MIN_DAYS = 45;

function inYear({ month = 1, day, lastDay: through = 0, part }: Named, year: number): Period | null {
  if (part) return partPeriod(year, part);
  const whole = monthPeriod(year, month);
  if (day === undefined) return whole;
  const date = `${whole.value}-${pad(day)}`;
  const last = `${whole.value}-${pad(Math.max(day, through))}`;
  return date <= whole.last ? { ...dayPeriod(date), last: last <= whole.last ? last : date } : null;
}

function placeNamed(named: Named, { direction, loose }: Mention, now: Day): Period | null {
  const { year, yearShift, pointer, weekday, day, part } = named;
  if (year !== undefined) return inYear(named, year);
  if (yearShift !== undefined) return inYear(named, yearOf(now) + yearShift);
  const options = [-2, -1, 0, 1].flatMap((step) => inYear(named, yearOf(now) + step) ?? []);
  const distance = ({ first, last }: Period): number => Math.max(daysBetween(now, first), daysBetween(last, now), 0);
  const nearest = (periods: Period[]): Period | null =>
    periods.toSorted((a, b) => distance(a) - distance(b))[0] ?? null;
  if (weekday) return nearest(options.filter(({ first }) => weekdayOf(first) === weekday)) ?? nearest(options);
  if (pointer === 'last') return options.findLast(({ last }) => last < (part ? addDays(now, 21) : now)) ?? null;
  if (pointer === 'next')
    return options.find(({ first }) => first > addDays(now, day ? 0 : NEXT_MIN_DAYS)) ?? options.at(-1) ?? null;
  const slack = loose ? LOOSE_SLACK_DAYS : day ? SLACK_DAYS : 0;
  if (direction === 'forward') return options.find(({ last }) => last >= addDays(now, -slack)) ?? null;
  if (pointer === 'this' && part !== 'WI') {
    // Only in January or February does "fell this autumn" mean the year before.
    const isOver =
      direction === 'back' && !loose && now.slice(5) < '03' && (named.month ?? (part === 'FA' ? 9 : 0)) >= 9;
    return inYear(named, yearOf(now) - Number(isOver));
  }
  if (pointer === 'this' && now.slice(5) > '08') return inYear(named, yearOf(now));
  if (direction === 'back') return options.findLast(({ first }) => first <= addDays(now, slack)) ?? null;
  return nearest(options);
}

function daysToWeekday(weekday: number, { pointer, weekShift }: Weekday, direction: Direction, today: number): number {
  if (weekShift !== undefined) return weekShift * 7 + weekday - today;
  const ahead = (weekday - today + 7) % 7;
  if (pointer === 'last') return ahead - 7;
  // Said on a Wednesday, "next Friday" is not the day after tomorrow.
  if (pointer === 'next') return ahead < 3 && weekday >= today ? ahead + 7 : ahead;
  // With no tense to go by, a weekday is more often in the past.
  const isAhead = direction === 'nearest' ? ahead <= (pointer ? 6 : 1) : direction === 'forward';
  return isAhead || ahead === 0 ? ahead : ahead - 7;
}

function placeWeekday(reference: Weekday, direction: Direction, now: Day): Period {
  const today = weekdayOf(now);
  if (reference.weekday !== 'weekend')
    return dayPeriod(addDays(now, daysToWeekday(reference.weekday, reference, direction, today)));
  return weekendPeriod(addDays(now, daysToWeekday(6, reference, direction, Math.min(today, 6))));
}

function placeFrom(mention: Mention, now: Day): Period | null {
  const { reference, direction } = mention;
  switch (reference.kind) {
    case 'years':
      return yearsPeriod(reference.from, reference.to, reference.value);
    case 'named':
      return placeNamed(reference, mention, now);
    case 'weekday':
      return placeWeekday(reference, direction, now);
    case 'shift':
      return shiftedPeriod(now, reference.unit, reference.count);
    case 'fixed':
      return reference.ahead ? shiftedPeriod(now, reference.ahead.unit, reference.ahead.count) : null;
  }
}

/** Counting from a month or a year gives an answer only if its first and last days agree on one. */
function placeWithin(mention: Mention, first: Day, last: Day): Period | null {
  const period = placeFrom(mention, first);
  const isAgreed = first === last || period?.value === placeFrom(mention, last)?.value;
  return isAgreed && period && /^[1-9]\d{3}-/.test(period.first) && /^\d{4}-/.test(period.last) ? period : null;
}

/** Each mention's period, or null where it can't be known. */
export function placeMentions(mentions: readonly Mention[], anchor: PartialDate | null): (Period | null)[] {
  const periods: (Period | null)[] = [];
  const place = (mention: Mention): Period | null => {
    const { reference, base, unanchored } = mention;
    if (hasOwnYear(reference)) return placeFrom(mention, '');
    if (unanchored) return null;
    if (base !== undefined) {
      const from = periods[base];
      return from ? placeWithin(mention, from.first, from.last) : null;
    }
    const isAdrift = reference.kind === 'shift' && reference.from === 'story';
    return anchor && !isAdrift ? placeWithin(mention, firstDay(anchor), lastDay(anchor)) : null;
  };
  // A mention that counts from a later one waits for it.
  for (const waits of [false, true]) {
    mentions.forEach((mention, index) => {
      if (waits ? mention.base !== undefined : (mention.base ?? 0) <= index) periods[index] = place(mention);
    });
  }
  return periods;
}

const UNKNOWN = {
  day: 'XXXX-XX-XX',
  week: 'XXXX-WXX',
  month: 'XXXX-XX',
  quarter: 'XXXX-QX',
  year: 'XXXX',
  decade: 'XXX',
  century: 'XX',
};

/** The TIMEX3 value, with an X for each digit that is unknown. */
export function timexValue({ reference, clock }: Mention, period: Period | null): string {
  const time = clock ? `T${clock}` : '';
  if (reference.kind === 'fixed' || reference.kind === 'years') return reference.value;
  if (period) return period.value + time;
  if (reference.kind === 'shift') return UNKNOWN[reference.unit] + time;
  if (reference.kind === 'weekday')
    return `XXXX-WXX-${reference.weekday === 'weekend' ? 'WE' : reference.weekday}${time}`;
  const { year = 'XXXX', part, month = 0, day } = reference;
  // Only 29 February can have a year and still no place.
  const dayDigits = day ? `-${reference.year ? 'XX' : pad(day)}` : '';
  return `${year}-${part ?? pad(month)}${dayDigits}${time}`;
}
