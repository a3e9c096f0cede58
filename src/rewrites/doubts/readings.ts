// Words that people use for two different weeks or years, depending on the day they write them.
import { addDays, type Day, daysBetween, formatDate, weekdayOf } from '../../calendar/index.ts';
import { weekdayName } from '../../calendar/names.ts';
import { isBare, type Named, type Shift, type Weekday } from '../../time/mention.ts';
import { dayPeriod, type Period, shiftedPeriod, weekendPeriod, yearOf } from '../../time/periods.ts';
import { isBackward, isForward } from '../../time/tense.ts';
import { countWords, endsWith } from '../../time/words.ts';
import { isFarFromVerb, placeAlone, type Setting, type Spot } from '../spot.ts';

export interface Alternative {
  period: Period | null;
  why: string;
}

/** For this many days into a period, a writer may still be thinking from the one before. */
const EARLY_DAYS = { month: 2, quarter: 7, year: 7 };
/** "This year" is the year under review for all of January. */
const REVIEW_DAYS = { month: 3, quarter: 14, year: 31 };
/** Further from a future verb, a participle may come between: "will back the slate put up on Thursday". */
const NEAR_WORDS = 4;
/** A bare weekday this far back is as likely to come from an update, a day or two after the page's date. */
const FAR_DAYS = 5;
const followsLookAhead = endsWith('ahead of|before|for|until|by');

function writtenOnA(today: Day): string {
  return `It was written on a ${weekdayName(weekdayOf(today))}, so it may mean either week.`;
}

/** "In May, it agreed to pay" dates the agreeing, though "agreed to pay" looks ahead. */
function opensPromise({ clause }: Spot): boolean {
  return clause.fronted && clause.tense === 'reported';
}

/** A verb gives the direction of its own date, but not that of "Monday's vote" or of a date far from it. */
function isDirected(spot: Spot, days: number): boolean {
  const { after, before, clause } = spot;
  const { direction, tense } = spot.mention;
  if (direction === 'nearest' || tense === 'unknown' || tense === 'shelved') return false;
  if (days > 0 && spot.modifier === 'earlier ') return false;
  const isNear =
    tense !== 'possible' &&
    !opensPromise(spot) &&
    !isFarFromVerb(spot) &&
    (days < 0 || clause.fronted || countWords(clause.gap) <= NEAR_WORDS);
  if (!after.startsWith("'s") && isNear) return true;
  // The nearer day is the likelier, so it is enough that the verb agrees.
  return Math.abs(days) <= 2 && (days >= 0 || !followsLookAhead(before));
}

function otherWeekday(spot: Spot, { pointer, weekShift }: Weekday, period: Period, today: Day): Alternative | null {
  const days = daysBetween(today, period.first);
  const weeksOn = (count: number, why = writtenOnA(today)): Alternative => {
    const day = addDays(period.first, count * 7);
    return { period: period.grain === 'day' ? dayPeriod(day) : weekendPeriod(day), why };
  };
  const weekday = weekdayOf(today);
  const isThisWeek = weekday + days >= 1 && weekday + days <= 7;
  if (weekShift !== undefined) return weekday === 7 ? weeksOn(1) : null;
  if (pointer === 'last') return isThisWeek || daysBetween(period.last, today) === 1 ? weeksOn(-1) : null;
  if (pointer === 'next') return days > 7 ? weeksOn(-1) : isThisWeek || weekday === 7 ? weeksOn(1) : null;
  const isToday = period.first <= today && today <= period.last;
  if (isToday) {
    const isDiary = /\b(?:i|my|we)\b/.test(spot.before + spot.after) && period.grain === 'day';
    const isUnsure = isDiary || (isForward(spot.mention.tense) && spot.modifier === '' && !spot.mention.clock);
    return isUnsure ? weeksOn(spot.mention.direction === 'forward' ? 1 : -1) : null;
  }
  if (!isDirected(spot, days)) return weeksOn(days < 0 ? 1 : -1, 'The sentence doesn’t show whether that day is past.');
  const isFar = days <= -FAR_DAYS || days > FAR_DAYS;
  return isFar && period.grain === 'day' ? weeksOn(days < 0 ? 1 : -1) : null;
}

function otherWeek({ mention, modifier }: Spot, { count }: Shift, today: Day): Alternative | null {
  const weekday = weekdayOf(today);
  const weeksOn = (step: number): Alternative => ({
    period: shiftedPeriod(today, 'week', count + step),
    why: writtenOnA(today),
  });
  const looksBack = mention.direction === 'back' || modifier === 'earlier ';
  // Some weeks start on Sunday, and at the weekend the working week is over.
  if (weekday === 7) return count === 0 && looksBack ? null : weeksOn(1);
  if (weekday === 6) return count < 0 || (count === 0 && !looksBack) ? weeksOn(1) : null;
  return weekday === 1 && count === 0 && looksBack ? weeksOn(-1) : null;
}

/** A count is rounded, so "two months ago" names one month only if a little either way stays within it. */
function otherCount({ unit, count }: Shift, period: Period, today: Day): Alternative | null {
  const slack = { week: 2, month: 7, year: 45 }[unit as string] ?? 0;
  const other = [-slack, slack].map((days) => shiftedPeriod(addDays(today, days), unit, count));
  const why = 'The count may be rounded.';
  const differing = other.find(({ value }) => value !== period.value);
  return unit !== 'week' && differing ? { period: differing, why } : null;
}

function otherShift(spot: Spot, shift: Shift, period: Period, today: Day): Alternative | null {
  const { unit, count, counted } = shift;
  if (counted) return otherCount(shift, period, today);
  if (unit === 'week') return otherWeek(spot, shift, today);
  if (unit !== 'month' && unit !== 'quarter' && unit !== 'year') return null;
  const isReview = count === 0 && !isForward(spot.mention.tense) && spot.modifier !== 'later ';
  const isEarly = daysBetween(shiftedPeriod(today, unit, 0).first, today) < (isReview ? REVIEW_DAYS : EARLY_DAYS)[unit];
  const why = `It was written on ${formatDate(today)}, when the ${unit} had only just begun.`;
  return isEarly ? { period: shiftedPeriod(today, unit, count - 1), why } : null;
}

/** In May, "last March" and "next July" may each be in this year or not. */
function otherNamed(
  spot: Spot,
  { pointer, yearShift, part, day }: Named,
  period: Period,
  today: Day,
): Alternative | null {
  const { mention, modifier } = spot;
  const yearsOn = (count: number, why: string): Alternative => ({
    period: placeAlone(
      mention,
      shiftedPeriod(today, 'month', count * 12).first.slice(0, 8) + today.slice(8).replace(/29|3./, '28'),
    ),
    why,
  });
  const why = `It was written in ${formatDate(today.slice(0, 7))}, so it may mean either year.`;
  const isThisYear = yearOf(period.last) === yearOf(today);
  // In October, people say "this month" more often than "in October".
  const isUnfinished = !day && !modifier && mention.tense === 'past' && period.last >= today;
  if ((isUnfinished || (opensPromise(spot) && period.first > today)) && isBare(mention.reference))
    return yearsOn(-1, why);
  if (yearShift !== undefined) return today.slice(5) <= '01-07' ? yearsOn(-1, why) : null;
  const isInSeason = part && daysBetween(period.first, today) > 365;
  if (pointer === 'last' && isInSeason) return yearsOn(1, why);
  if (pointer === 'last')
    return daysBetween(period.last, today) < (part ? 45 : 100) && isThisYear ? yearsOn(-1, why) : null;
  if (pointer === 'next') return yearOf(period.first) === yearOf(today) && part !== 'WI' ? yearsOn(1, why) : null;
  if (pointer !== 'this' || (period.first <= today && today <= period.last)) return null;
  const isAhead = period.first > today;
  const agrees =
    mention.direction === (isAhead ? 'forward' : 'back') || (isThisYear && mention.direction === 'nearest');
  if (isAhead) return agrees ? null : yearsOn(-1, why);
  const looksAhead = isForward(mention.tense) || spot.before.endsWith('due ');
  return !looksAhead && (agrees || isThisYear) ? null : yearsOn(1, why);
}

function otherYear({ mention }: Spot, today: Day, { outlook }: Setting): Alternative | null {
  const { reference, tense } = mention;
  const isYear = reference.kind === 'shift' && reference.unit === 'year';
  const count = isYear ? reference.count : reference.kind === 'named' ? reference.yearShift : undefined;
  if (count === undefined || count > 0) return null;
  const yearsOn = (step: number, why: string): Alternative => ({
    period: placeAlone(mention, `${yearOf(today) + step}-07-01`),
    why,
  });
  if (outlook() === 'review' && !isForward(tense)) return yearsOn(-1, 'It may count from the year under review.');
  const isPreviewed = outlook() === 'preview' && count === 0 && !isBackward(tense);
  return isPreviewed ? yearsOn(1, 'The page is mostly about the year ahead.') : null;
}

export function otherReading(spot: Spot, period: Period, today: Day, setting: Setting): Alternative | null {
  const { reference } = spot.mention;
  const year = otherYear(spot, today, setting);
  if (year) return year;
  if (reference.kind === 'weekday') return otherWeekday(spot, reference, period, today);
  if (reference.kind === 'shift') return otherShift(spot, reference, period, today);
  return reference.kind === 'named' ? otherNamed(spot, reference, period, today) : null;
}
