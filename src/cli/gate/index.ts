// Which findings fail a check.
import type { ClaimKind } from '../../claims/kinds/index.ts';
import { listsOf } from '../../engine/findings.ts';
import { type Acceptance, everyFinding, type FileReport, type FileSentence } from '../../library/report.ts';
import type { Source } from '../input/sources.ts';
import { isHistoryFile } from './history.ts';
import { findRecordSections } from './sections.ts';
import { isUnsure } from './sure.ts';

/** A finding in a baseline. One that was accepted before it expired comes back when it does. */
export interface Accepted {
  text: string;
  list: string;
}

/** What the project has said about one document. */
export interface Policy {
  kinds?: readonly ClaimKind[];
  /** If the config file decides it. */
  isHistory?: boolean;
  baseline?: readonly Accepted[];
  failsOnUnsure?: boolean;
}

export function fails({ verdict, accepted }: FileSentence): boolean {
  return verdict === 'expired' && !accepted;
}

/** Sets `accepted` on each of a report's findings that has a reason not to fail. */
export function markAccepted(report: FileReport, file: Source, policy: Policy): void {
  const { kinds, isHistory = isHistoryFile(file, report), baseline = [], failsOnUnsure } = policy;
  const sections =
    policy.isHistory === undefined && 'bytes' in file ? findRecordSections(report.sentences, file.bytes) : [];
  const known = new Set(baseline.map(({ text, list }) => `${list} ${text}`));
  const acceptanceOf = (finding: FileSentence): Acceptance | undefined => {
    const { text, list } = toAccepted(finding);
    if (known.has(`${list} ${text}`) || known.has(`expired ${text}`)) return 'baseline';
    if (kinds && !isOfKind(finding, kinds)) return 'kind';
    const { line = 0 } = finding;
    if (isHistory || sections.some(({ first, last }) => first <= line && line <= last)) return 'history';
    return !failsOnUnsure && isUnsure(finding) ? 'unsure' : undefined;
  };
  for (const finding of everyFinding(report)) finding.accepted ??= acceptanceOf(finding);
}

/** What a new baseline holds for a document. */
export function toBaseline(report: FileReport): Accepted[] {
  return everyFinding(report)
    .filter(({ accepted }) => accepted !== 'comment' && accepted !== 'history' && accepted !== 'kind')
    .map(toAccepted);
}

function toAccepted(finding: FileSentence): Accepted {
  return { text: finding.text, list: listsOf(finding)[0]?.id ?? '' };
}

/** An expired sentence is of the kind of the claim that expired. */
function isOfKind({ verdict, claims }: FileSentence, kinds: readonly ClaimKind[]): boolean {
  return claims.some(({ kind, main, due }) => kinds.includes(kind) && (main || (due && verdict !== 'expired')));
}
