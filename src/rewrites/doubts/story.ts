// In a story about another time, "in June" and "on Sunday" count from the story. Only periods are compared, never
// wording, so accepting "in 2018" for "last year" changes nothing for the sentences after it.
import { daysBetween, firstDay, type PartialDate } from '../../calendar/index.ts';
import { hasOwnYear, type Mention, pointsFromNow } from '../../time/mention.ts';
import { type Period, yearOf } from '../../time/periods.ts';
import { placeMentions } from '../../time/resolve.ts';
import { type Dated, hasItsWeekday, isShort, type Spot } from '../spot.ts';
import type { Alternative } from './readings.ts';

/** A month this recent is news, even after a word on last year. */
const NEWS_DAYS = 100;
const WEEK = 7;

function tellsPast({ mention, period }: Dated, today: string): boolean {
  const { reference, tense } = mention;
  const isPlaced = hasOwnYear(reference) || pointsFromNow(reference) || reference.kind === 'named';
  return isPlaced && period !== null && period.last < today && tense !== 'present' && tense !== 'future';
}

/** "It was a Friday night" sets a story on no particular day. */
function isSomeWeekday({ mention: { reference, unanchored, tense } }: Dated): boolean {
  return reference.kind === 'weekday' && reference.weekday !== 'weekend' && unanchored === true && tense === 'past';
}

const WHY = 'It may count from the earlier date in the story.';

function countFrom(mention: Mention, { first }: Period): Period | null {
  return placeMentions([{ ...mention, base: undefined, loose: false, direction: 'forward' }], first)[0] ?? null;
}

/** "The 2026 fair will be held in September." */
function plannedYear(mention: Mention, period: Period, previous: Dated | undefined): Alternative | null {
  const year = previous?.period;
  const isLater = mention.reference.kind === 'named' && year?.grain === 'year' && year.first > period.last;
  return isLater ? { period: countFrom(mention, year), why: WHY } : null;
}

/** `earlier` holds the dates that come before the spot, in its own sentence and those just before. */
export function storyReading(
  { mention }: Spot,
  period: Period,
  earlier: readonly Dated[],
  anchor: PartialDate,
): Alternative | null {
  const today = firstDay(anchor);
  const story = earlier.findLast((dated) => tellsPast(dated, today))?.period;
  if (hasItsWeekday({ mention, period })) return null;
  if (mention.direction === 'forward') return plannedYear(mention, period, earlier.at(-1));
  if (mention.reference.kind === 'weekday' && earlier.some(isSomeWeekday)) return { period: null, why: WHY };
  if (!story) return null;
  const age = daysBetween(period.first, today);
  const isFine = isShort(story);
  const isWeekday = mention.reference.kind === 'weekday';
  if (isWeekday && (!isFine || age < 3 || daysBetween(story.last, today) <= WEEK)) return null;
  if (!isWeekday && story.grain === 'year' && yearOf(story.last) === yearOf(today) - 1 && age < NEWS_DAYS) return null;
  const told = countFrom(mention, story);
  const isPossible = told !== null && told.first <= today && told.value !== period.value;
  return isPossible ? { period: told, why: WHY } : null;
}
