import { formatDate } from '../../calendar/index.ts';
import { claimsToCheck, wordsAbout, wordsOf } from '../../engine/facts.ts';
import { isFinding, ranked } from '../../engine/findings.ts';
import type { Report, SentenceReport } from '../../expiry/types.ts';
import { applyRewrites } from '../../rewrites/apply.ts';
import type { Suggestion } from '../../rewrites/types.ts';

export interface PlacedSentence extends SentenceReport {
  /** Its line in a file, from 1; in a .docx, its paragraph. */
  line?: number;
  /** A dismissed sentence is in no export. It is still passed in, so that no link to another lands on it. */
  dismissed?: boolean;
  /** A writer has checked its facts. */
  checked?: boolean;
}

/** A report, or as much of one as an export needs. */
export interface Exportable extends Pick<Report, 'url' | 'title' | 'today' | 'dates' | 'unread'> {
  /** A file's path, or a record's id. */
  id?: string | number;
  sentences: readonly PlacedSentence[];
}

export interface NamedClaim {
  kind: string;
  words: string;
  note: string;
}

/** Ranked by priority. */
export function findingsOf({ sentences }: Exportable): PlacedSentence[] {
  return ranked(sentences.filter((sentence) => !sentence.dismissed && isFinding(sentence)));
}

export function namedClaims(sentence: SentenceReport): NamedClaim[] {
  return claimsToCheck(sentence).map((claim) => ({
    kind: claim.kind,
    words: wordsOf({ sentence, claim }),
    note: claim.note,
  }));
}

export function reworded({ text, rewrites }: SentenceReport): string | null {
  return rewrites.length > 0 ? applyRewrites(text, rewrites) : null;
}

/** `“last Tuesday”: “on 5 March 2019” or “on 26 February 2019”? It was written on a Wednesday.` */
export function describeSuggestion(text: string, suggestion: Suggestion): string {
  const { options, why } = suggestion;
  const { start, end } = wordsAbout(text, suggestion);
  const choices = options.map((option) => `“${option.trim()}”`).join(' or ');
  return `“${text.slice(start, end)}”: ${choices && `${choices}? `}${why}`;
}

export function describeDates({ dates: { written, ambiguous }, today, unread }: Exportable): string {
  let age = 'Date unknown';
  if (ambiguous) age = `Written ${ambiguous.map((day) => formatDate(day)).join(' or ')}`;
  else if (written) age = `Written ${formatDate(written.date)}${written.basis === 'bound' ? ' or earlier' : ''}`;
  return `${age}; checked for ${formatDate(today)}.${unread ? ' Part of the page was not read.' : ''}`;
}
