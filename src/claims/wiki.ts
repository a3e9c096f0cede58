// The claims that a wiki's markup makes, and the order of an editor's worklist.
import { type Day, daysBetween, formatDate, lastDay } from '../calendar/index.ts';
import type { SentenceReport } from '../expiry/types.ts';
import type { PageSentence, WikiFact, Written } from '../page/types.ts';
import { isOverdue } from './describe.ts';
import { KINDS } from './kinds/index.ts';
import { YEAR } from './kinds/kind.ts';
import type { Claim } from './types.ts';

/** The share of its weight that a dated claim has when it falls due, and the years in which it gains the rest. */
const WHEN_DUE = { share: 0.75, years: 8 };
/** Markup leaves no doubt that a row is a claim, so it needs less age to rank. */
const FACT_WHEN_DUE = 0.88;
const NOT_DUE = 0.2;
/** One visit to an infobox mends all its rows of a date, so each row counts for this share of the one before. */
const NEXT_ROW = 0.85;
/** An encyclopedia tells of the past in passing all the time: "President Lee opened it in 1990". */
const UNDATED_ASIDE = 0.5;
/** "In May 2020 the firm announced that it would…" tells of an event, and stays true whatever came of it. */
const NARRATED =
  /^(?:In|On) [\w ,]{0,20}\d{4},? .{0,80}\b(?:announced|said|stated|reported|revealed|unveiled|reached|became)\b/;
const SUPPORT = { timeWords: 0.95, none: 0.85, narrated: 0.8 };
const IN_HISTORY = { main: 0.8, aside: 0.4 };

/** From 0 to 1: a claim for a known date matters more the older it is. */
function urgency({ kind, asOf, due }: Claim, today: Day, share = WHEN_DUE.share): number {
  if (!due) return NOT_DUE;
  if (!asOf) return UNDATED_ASIDE;
  const overdue = (daysBetween(lastDay(asOf), today) - KINDS[kind].dueAfter) / YEAR;
  return share + (1 - share) * Math.min(1, Math.max(0, overdue) / WHEN_DUE.years);
}

function noteOn({ kind, asOf }: Omit<WikiFact, 'rank'>): string {
  if (kind === 'post') return 'The holder of a post, with no date given.';
  if (kind === 'old-figure') return KINDS[kind].note?.({ words: '', when: null, elapsed: null, tiedTo: asOf }) ?? '';
  return `Given as the latest release${asOf ? `, from ${formatDate(asOf.slice(0, 7))}` : ''}; there may be a newer one.`;
}

export function datedClaim(fact: Omit<WikiFact, 'rank'>, today: Day): Claim {
  const { start, end, kind, asOf } = fact;
  return { start, end, kind, note: noteOn(fact), main: false, due: !asOf || isOverdue(kind, asOf, today), asOf };
}

/** A row with no date of its own is at least as old as the page's `lastEdit`. */
export function factClaim(fact: WikiFact, lastEdit: Written | null, today: Day): { claim: Claim; priority: number } {
  const claim = datedClaim(fact, today);
  const asOf = claim.asOf ?? (lastEdit && isOverdue(fact.kind, lastEdit.date, today) ? lastEdit.date : null);
  return {
    claim,
    priority: KINDS[fact.kind].weight.main * urgency({ ...claim, asOf }, today, FACT_WHEN_DUE) * NEXT_ROW ** fact.rank,
  };
}

/** How far more than the model's word stands behind a main claim. */
function support({ text, hasDeadline, writtenBasis, times }: SentenceReport): number {
  if (NARRATED.test(text)) return SUPPORT.narrated;
  if (hasDeadline || writtenBasis === 'exact') return 1;
  return times.length > 0 ? SUPPORT.timeWords : SUPPORT.none;
}

export function wikiPriority(report: SentenceReport, { wiki }: PageSentence, today: Day): number {
  const { claims, priority } = report;
  if (claims.length === 0) return priority;
  if (claims.some(({ main }) => main)) return priority * support(report) * (wiki?.inHistory ? IN_HISTORY.main : 1);
  const share = Math.max(...claims.map((claim) => urgency(claim, today)));
  return (
    priority * share * (NARRATED.test(report.text) ? SUPPORT.narrated : 1) * (wiki?.inHistory ? IN_HISTORY.aside : 1)
  );
}
