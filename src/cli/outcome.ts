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

export const COUNTS = ['sentences', 'expired', 'failing', 'history', 'unsure', 'hidden', 'undated'] as const;
export type Counts = Record<(typeof COUNTS)[number], number>;

/** What the summary needs to know of a document. */
export interface Tally extends Counts, Pick<Outcome, 'error' | 'warnings' | 'isOurFault'> {
  name: string;
  status: Report['status'] | 'error';
}

const UNCHECKED = { 'no-text': 'It has no text to check.', 'unsupported-language': 'It is not in English.' };

export function tally({ id, report, error, warnings, isOurFault }: Outcome): Tally {
  const findings = report ? everyFinding(report) : [];
  const shown = findings.filter((finding) => !isHidden(finding));
  const expired = shown.filter(({ verdict }) => verdict === 'expired');
  return {
    name: String(id),
    status: report?.status ?? 'error',
    error,
    warnings,
    isOurFault,
    sentences: report ? report.sentences.length + report.code.length : 0,
    expired: expired.length,
    failing: expired.filter(fails).length,
    history: expired.filter(({ accepted }) => accepted === 'history').length,
    unsure: expired.filter(({ accepted }) => accepted === 'unsure').length,
    hidden: findings.length - shown.length,
    undated: shown.filter(({ verdict, writtenOn }) => verdict === 'undated' && writtenOn === null).length,
  };
}

/** Why a document that has no sentences to show was not checked. */
export function whyUnchecked({ report, error }: Outcome): string | null {
  if (!report) return error;
  return report.status === 'ok' ? null : UNCHECKED[report.status];
}
