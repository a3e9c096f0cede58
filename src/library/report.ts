import { isFinding } from '../engine/findings.ts';
import type { Report } from '../expiry/types.ts';
import type { Exportable, PlacedSentence } from '../formats/export/findings.ts';

/**
 * Why a finding fails no check. `comment`, `baseline`, `kind`: its owner has accepted it, so it is not listed.
 * `history`: it is in a record of the past. `unsure`: only the age of its last edit speaks against it.
 */
export type Acceptance = 'comment' | 'baseline' | 'kind' | 'history' | 'unsure';

export interface FileSentence extends PlacedSentence {
  lastLine?: number;
  accepted?: Acceptance;
}

export interface FileReport extends Report {
  /** The record's own, if it gave one. */
  id?: string | number;
  sentences: FileSentence[];
  /** Lines of code blocks that pin a release whose support has ended. */
  code: FileSentence[];
}

export type ReportWithCode = Omit<Exportable, 'sentences'> & {
  sentences: readonly FileSentence[];
  code?: FileSentence[];
};

export function isHidden({ accepted }: FileSentence): boolean {
  return accepted === 'comment' || accepted === 'baseline' || accepted === 'kind';
}

/** In prose and in code, accepted or not. */
export function everyFinding({ sentences, code = [] }: ReportWithCode): FileSentence[] {
  return [...sentences.filter(isFinding), ...code].sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
}

/** The report as a list shows it. */
export function listed(report: ReportWithCode): ReportWithCode {
  return { ...report, sentences: everyFinding(report).filter((finding) => !isHidden(finding)), code: [] };
}
