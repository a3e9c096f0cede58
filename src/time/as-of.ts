// The date that a sentence gives itself.
import { firstDay, type PartialDate } from './calendar.ts';
import type { Mention, Surroundings } from './mention.ts';
import { type Period, yearOf } from './periods.ts';
import type { Clause } from './tense.ts';
import { anyOf, contains, endsWith } from './words.ts';

/** "As of 1850 the town had two mills" is history, and offers no figure as the latest. */
const FIRST_RECENT_YEAR = 1990;

const followsAsOf = endsWith(
  `as (?:of|at)(?: ${anyOf('the an? about around at_least (?:end|start|beginning|close|conclusion|middle)_of (?:fiscal|school|academic)_year [a-z.]+(?=_(?:census|election|season|update))')}){0,4}|as of the (?:[a-z]+ ){1,3}(?:of|in)`,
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
  const dates = mentions.flatMap(({ asOf, tense }, index) => {
    const period = periods[index];
    if (!asOf || !period || period.grain === 'decade' || period.grain === 'century') return [];
    const isHistory = tense === 'past' && yearOf(period.last) < FIRST_RECENT_YEAR;
    // A later date than the page's is a start ("as of June, fares rise"), unless it tells of an edit made since.
    const isStart =
      anchor !== null &&
      period.first > firstDay(anchor) &&
      (tense === 'timetable' || tense === 'plan' || tense === 'possible');
    return isHistory || isStart ? [] : [enclosingDate(period)];
  });
  return dates.sort().at(-1) ?? null;
}
