import { applyRewrites } from '../../expiry/rewrites.ts';
import type { Report, SentenceReport, Verdict } from '../../expiry/types.ts';
import { formatDate } from '../../time/calendar.ts';

export interface PlacedSentence extends SentenceReport {
  /** Its line in a file, from 1; in a .docx, its paragraph. */
  line?: number;
}

/** A report, or as much of one as an export needs. The sentences may be only the findings. */
export interface Exportable extends Pick<Report, 'url' | 'title' | 'today' | 'dates'> {
  /** A file's path, or a record's id. */
  id?: string | number;
  sentences: readonly PlacedSentence[];
}

/** The verdicts that ask for a fact to be checked again. */
export const VERDICT_LABELS: Partial<Record<Verdict, string>> = {
  expired: 'probably out of date',
  expiring: 'expires soon',
  undated: 'age unknown',
};

export function needsRecheck({ verdict }: SentenceReport): boolean {
  return verdict in VERDICT_LABELS;
}

export function isFinding(sentence: SentenceReport): boolean {
  return needsRecheck(sentence) || sentence.rewrites.length > 0;
}

export function reworded({ text, rewrites }: SentenceReport): string | null {
  return rewrites.length > 0 ? applyRewrites(text, rewrites) : null;
}

export function describeDates({ dates: { written, ambiguous }, today }: Exportable): string {
  let age = 'Date unknown';
  if (ambiguous) age = `Written ${ambiguous.map((day) => formatDate(day)).join(' or ')}`;
  else if (written) age = `Written ${formatDate(written.date)}${written.basis === 'bound' ? ' or earlier' : ''}`;
  return `${age}; checked for ${formatDate(today)}.`;
}
