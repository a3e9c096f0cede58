// The dates that a sentence looks ahead to.
import { firstDay, lastDay } from '../calendar/index.ts';
import { hasOwnYear, isBare, type Mention } from './mention.ts';
import { labelPeriod, type Period, yearOf } from './periods.ts';
import { isBackward, isForward } from './tense.ts';
import type { Deadline, TimeContext } from './types.ts';

/** No living page looks forward to an earlier year: such a future tense is a storyteller's. */
const FIRST_PLANNED_YEAR = 1995;

interface Placed {
  mention: Mention;
  period: Period;
}

/** The mentions that have a place on the calendar, in the order in which they pass. */
export function byEnd(mentions: readonly Mention[], periods: readonly (Period | null)[]): Placed[] {
  return mentions
    .flatMap((mention, index) => {
      const period = periods[index];
      return period && period.grain !== 'century' ? [{ mention, period }] : [];
    })
    .sort((a, b) => a.period.last.localeCompare(b.period.last));
}

function toDeadline({ mention, period }: Placed, { dateStyle }: TimeContext): Deadline {
  const { start, end, ends, starts = false } = mention;
  const isFirm = ends === 'plain' || ends === 'likely';
  return { start, end, endsOn: period.last, label: labelPeriod(period, dateStyle), isFirm, isStart: starts };
}

function namesRecentYear({ mention, period }: Placed): boolean {
  return hasOwnYear(mention.reference) && yearOf(period.last) >= FIRST_PLANNED_YEAR;
}

/** Of the dates that end a plan or state, the first to pass. */
export function findDeadline(dates: readonly Placed[], context: TimeContext): Deadline | null {
  const { anchor } = context;
  const first = dates.find((date) => {
    const { ends } = date.mention;
    const wasAhead = anchor !== null && date.period.last >= firstDay(anchor);
    const isSure = ends === 'plain' || (ends === 'likely' && anchor === null);
    return ends !== undefined && (wasAhead || (isSure && namesRecentYear(date)));
  });
  return first ? toDeadline(first, context) : null;
}

/** Of the dates that lay wholly ahead when it was written, or that a future tense names by year, the last to pass. */
export function findAwaited(dates: readonly Placed[], context: TimeContext): Deadline | null {
  const { anchor } = context;
  const last = dates.findLast((date) => {
    const { reference, tense, ends, starts } = date.mention;
    // "The next ten years" begin at once, and "closed on 8 March" lies ahead only if the page was edited.
    if (reference.kind === 'fixed' || (isBare(reference) && isBackward(tense) && !ends && !starts)) return false;
    const wasAhead = anchor !== null && date.period.first > lastDay(anchor);
    return wasAhead || ((isForward(tense) || ends !== undefined) && namesRecentYear(date));
  });
  return last ? toDeadline(last, context) : null;
}
