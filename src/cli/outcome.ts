import type { Report } from '../expiry/types.ts';
import type { FileReport } from '../library/check.ts';

/** What came of one document. */
export type Outcome = {
  id: string | number;
  path: string;
  /** Its line in a JSON Lines file. */
  recordLine?: number;
} & ({ report: FileReport; error?: never } | { error: string; report?: never });

/** What the summary needs to know of a document. */
export interface Tally {
  name: string;
  status: Report['status'] | 'error';
  sentences: number;
  expired: number;
  undated: number;
}

const UNCHECKED = { 'no-text': 'It has no text to check.', 'unsupported-language': 'It is not in English.' };

export function tally({ id, report }: Outcome): Tally {
  const sentences = report?.sentences ?? [];
  return {
    name: String(id),
    status: report?.status ?? 'error',
    sentences: sentences.length,
    expired: sentences.filter(({ verdict }) => verdict === 'expired').length,
    undated: sentences.filter(({ verdict }) => verdict === 'undated').length,
  };
}

/** Why a document that has no sentences to show was not checked. */
export function whyUnchecked({ report, error }: Outcome): string | null {
  if (!report) return error;
  return report.status === 'ok' ? null : UNCHECKED[report.status];
}
