// The date that a sentence gives itself.
import { lastDay, type PartialDate } from '../calendar/index.ts';
import { hasOwnYear, type Mention, type Surroundings } from './mention.ts';
import { type Period, yearOf } from './periods.ts';
import { type Clause, isForward } from './tense.ts';
import { contains, endsWith } from './words.ts';

/** "As of 1850 the town had two mills" is history, and offers no figure as the latest. */
const FIRST_RECENT_YEAR = 1990;

/** A few words may come between: "as of the end of play on", "as of Election Day". */
const followsAsOf = endsWith(
  '(?<!well |such )as of(?: (?!now|yet|today|this|its|his|her|[a-z]+day )[a-z.]+| election day){0,3}|as of the(?: [a-z]+){1,4} (?:of|in|on)(?: the)?|as at(?: the)?',
);
const followsEffective = endsWith('(?:effective|effect|starting|beginning|retroactive),? as (?:of|at)');
const hasCensus = contains('census');
const isChange = contains(
  'merged|renamed|became|abolished|dissolved|appointed|replaced|ceased|took|transferred|resigned',
);

export function givesAsOf({ tense, verb }: Clause, { before, after }: Surroundings): boolean {
  if (!followsAsOf(before) || followsEffective(before)) return false;
  if (tense === 'future' || tense === 'reported') return false;
  const isCensus = hasCensus(before.slice(-30) + after.slice(0, 30));
  return !(tense === 'past' && (isCensus || isChange(verb)));
}

/** The day, month or year that holds the whole period; if none does, the year of its end. */
function enclosingDate({ first, last }: Period): PartialDate {
  if (first === last) return first;
  return last.slice(0, first.slice(0, 7) === last.slice(0, 7) ? 7 : 4);
}

export function findAsOf(
  mentions: readonly Mention[],
  periods: readonly (Period | null)[],
  anchor: PartialDate | null,
): PartialDate | null {
  const dates = mentions.flatMap(({ asOf, tense, reference }, index) => {
    const period = periods[index];
    if (!asOf || !period || period.grain === 'decade' || period.grain === 'century') return [];
    const isHistory = tense === 'past' && yearOf(period.last) < FIRST_RECENT_YEAR;
    // A later date than the page's is a start ("as of June, fares rise"), unless it tells of an edit made since.
    const isStart = anchor !== null && period.first > lastDay(anchor) && (!hasOwnYear(reference) || isForward(tense));
    return isHistory || isStart ? [] : [enclosingDate(period)];
  });
  return dates.sort().at(-1) ?? null;
}
