import { firstDay } from '../calendar/index.ts';
import { hasOwnYear, type Mention } from './mention.ts';
import { labelPeriod, type Period, yearOf } from './periods.ts';
import type { Deadline, TimeContext } from './types.ts';

/** No living page looks forward to an earlier year: such a future tense is a storyteller's. */
const FIRST_PLANNED_YEAR = 1995;

/** Of the dates that end a plan or state, the first to pass. */
export function findDeadline(
  mentions: readonly Mention[],
  periods: readonly (Period | null)[],
  { anchor, dateStyle }: TimeContext,
): Deadline | null {
  let first: { mention: Mention; period: Period } | undefined;
  for (const [index, mention] of mentions.entries()) {
    const period = periods[index];
    if (!period || !mention.ends || period.grain === 'century') continue;
    const wasAhead = anchor !== null && period.last >= firstDay(anchor);
    const isSure = mention.ends === 'plain' || (mention.ends === 'likely' && anchor === null);
    const isPlain = isSure && hasOwnYear(mention.reference) && yearOf(period.last) >= FIRST_PLANNED_YEAR;
    if ((wasAhead || isPlain) && (!first || period.last < first.period.last)) first = { mention, period };
  }
  if (!first) return null;
  const { mention, period } = first;
  return { start: mention.start, end: mention.end, endsOn: period.last, label: labelPeriod(period, dateStyle) };
}
