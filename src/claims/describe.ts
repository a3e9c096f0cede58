// What can be said of one claim: its note, its date, and whether it needs a touch.
import { type Day, daysBetween, formatDate, isPartialDate, lastDay, type PartialDate } from '../calendar/index.ts';
import type { Written } from '../page/types.ts';
import { hasEnded, supportNote } from '../releases/support.ts';
import type { Span } from '../text/span.ts';
import type { TimeExpression } from '../time/types.ts';
import { KINDS } from './kinds/index.ts';
import type { NoteFacts } from './kinds/kind.ts';
import type { Found } from './pick.ts';
import type { Claim } from './types.ts';

const DAYS_A_YEAR = 365.25;

export interface ClaimSetting {
  text: string;
  times: readonly TimeExpression[];
  written: Written | null;
  today: Day;
}

/** The date nearest to a figure's words. In "up from 120 in 2002", a comparison's date comes last. */
function dateBeside(claim: Span, { text, times, today }: ClaimSetting): PartialDate | null {
  const dates = times.flatMap(({ type, value, start, end }) => {
    const date = /^\d{4}(-\d\d(?=$|-\d\d))?/.exec(value)?.[0];
    if (type !== 'DATE' || !date || !isPartialDate(date) || date > today) return [];
    const between = text.slice(Math.min(end, claim.end), Math.max(start, claim.start));
    const isCompared = start >= claim.end && /\b(?:from|than|since|compared|over|against|versus)\b/i.test(between);
    return { date, distance: between.length + (isCompared ? text.length : 0) };
  });
  return dates.sort((a, b) => a.distance - b.distance)[0]?.date ?? null;
}

function factsOf(claim: Found, setting: ClaimSetting): NoteFacts {
  const { text, written, today } = setting;
  const isLeast = written?.basis === 'bound';
  return {
    words: text.slice(claim.start, claim.end),
    when: written && formatDate(written.date.slice(0, 7)) + (isLeast ? ' or earlier' : ''),
    elapsed: written && { years: daysBetween(lastDay(written.date), today) / DAYS_A_YEAR, isLeast },
    tiedTo: claim.kind === 'old-figure' ? dateBeside(claim, setting) : null,
  };
}

export function isOverdue(kind: Claim['kind'], date: PartialDate, today: Day): boolean {
  return daysBetween(lastDay(date), today) > KINDS[kind].dueAfter;
}

/** Describes a claim as an aside. A stated end, where it has one, says more than its age can. */
export function describeClaim(claim: Found, setting: ClaimSetting): Claim {
  const { start, end, kind, deadline, release } = claim;
  const { written, today } = setting;
  const { noun, note } = KINDS[kind];
  const facts = factsOf(claim, setting);
  const exact = written?.basis === 'exact' ? written.date : null;
  const described = { start, end, kind, main: false, asOf: facts.tiedTo ?? exact };
  const support = release && supportNote(release, today);
  if (support && (release.usage === 'use' || hasEnded(release, today))) {
    return { ...described, due: hasEnded(release, today), note: support };
  }
  if (deadline) {
    const due = deadline.endsOn < today;
    return {
      ...described,
      due,
      note: `${noun} whose date, ${deadline.label}, ${due ? 'has passed' : 'is still ahead'}.`,
    };
  }
  return {
    ...described,
    // Only a date can show that a claim is too young to need a look.
    due: described.asOf === null || isOverdue(kind, described.asOf, today),
    note: note?.(facts) ?? (facts.when ? `${noun} from ${facts.when}.` : `${noun}, with no date given.`),
  };
}
