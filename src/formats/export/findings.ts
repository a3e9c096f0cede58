import { formatDate } from '../../calendar/index.ts';
import type { Report, SentenceReport } from '../../expiry/types.ts';
import { applyRewrites } from '../../rewrites/index.ts';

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

export function reworded({ text, rewrites }: SentenceReport): string | null {
  return rewrites.length > 0 ? applyRewrites(text, rewrites) : null;
}

export function describeDates({ dates: { written, ambiguous }, today }: Exportable): string {
  let age = 'Date unknown';
  if (ambiguous) age = `Written ${ambiguous.map((day) => formatDate(day)).join(' or ')}`;
  else if (written) age = `Written ${formatDate(written.date)}${written.basis === 'bound' ? ' or earlier' : ''}`;
  return `${age}; checked for ${formatDate(today)}.`;
}
