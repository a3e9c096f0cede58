import type { Report } from '../expiry/types.ts';
import { everyFinding, type FileReport, isHidden } from '../library/report.ts';
import { fails } from './gate/index.ts';

/** What came of one document. */
export type Outcome = {
  id: string | number;
  path: string;
  /** Its line in a JSON Lines file. */
  recordLine?: number;
  warnings?: string[];
  /** The error is not the document's doing: a model may be missing, for one. */
  isOurFault?: boolean;
} & ({ report: FileReport; error?: never } | { error: string; report?: never });

export const COUNTS = ['sentences', 'expired', 'failing', 'history', 'unsure', 'hidden', 'undated', 'partial'] as const;
export type Counts = Record<(typeof COUNTS)[number], number>;

/** What the summary needs to know of a document. */
export interface Tally extends Counts, Pick<Outcome, 'error' | 'warnings' | 'isOurFault'> {
  name: string;
  status: Report['status'] | 'error';
  /** The first of the findings that fail a check, as `file:line: words`. */
  failures: string[];
}

/** Lists are cut here, so that memory doesn't grow with the archive. */
export const MOST_LISTED = 100;
const MOST_QUOTED = 100;

const UNCHECKED = { 'no-text': 'It has no text to check.', 'unsupported-language': 'It is not in English.' };

export function tally({ id, path, recordLine, report, error, warnings, isOurFault }: Outcome): Tally {
  const findings = report ? everyFinding(report) : [];
  const shown = findings.filter((finding) => !isHidden(finding));
  const expired = shown.filter(({ verdict }) => verdict === 'expired');
  const failing = expired.filter(fails);
  return {
    name: String(id),
    status: report?.status ?? 'error',
    error,
    warnings,
    isOurFault,
    sentences: report ? report.sentences.length + report.code.length : 0,
    expired: expired.length,
    failing: failing.length,
    failures: failing.slice(0, MOST_LISTED).map(({ line, text }) => `${path}:${recordLine ?? line}: ${shorten(text)}`),
    history: expired.filter(({ accepted }) => accepted === 'history').length,
    unsure: expired.filter(({ accepted }) => accepted === 'unsure').length,
    hidden: findings.length - shown.length,
    undated: shown.filter(({ verdict, writtenOn }) => verdict === 'undated' && writtenOn === null).length,
    partial: report?.unread ? 1 : 0,
  };
}

function shorten(text: string): string {
  return text.length > MOST_QUOTED ? `${text.slice(0, MOST_QUOTED).replace(/\s+\S*$/, '')}…` : text;
}

/** Why a document that has no sentences to show was not checked. */
export function whyUnchecked({ report, error }: Outcome): string | null {
  if (!report) return error;
  return report.status === 'ok' ? null : UNCHECKED[report.status];
}
