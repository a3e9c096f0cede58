// The findings that a code host shows beside their lines.
import type { ClaimKind } from '../../claims/kinds/index.ts';
import { ranked } from '../../engine/findings.ts';
import { type FileSentence, listed } from '../../library/report.ts';
import { fails } from '../gate/index.ts';
import type { Outcome } from '../outcome.ts';
import { repositoryPath } from '../paths.ts';
import { claimsToCheck, nameClaim, standing } from './wording.ts';

export interface Alert {
  /** An error is what `--fail-on expired` fails on. */
  level: 'error' | 'warning';
  kind: ClaimKind;
  file: string;
  line: number;
  endLine: number;
  title: string;
  message: string;
  finding: FileSentence;
}

export function alertsOf({ path, recordLine, report }: Outcome): Alert[] {
  const findings = (report ? listed(report).sentences : []).filter(
    ({ verdict, accepted }) => (verdict === 'expired' || verdict === 'expiring') && accepted !== 'history',
  );
  return ranked(findings).map((finding) => {
    const claims = claimsToCheck(finding);
    const notes = claims.map((claim) => `${nameClaim(finding, claim)}: ${claim.note}`);
    return {
      level: fails(finding) ? 'error' : 'warning',
      kind: claims[0]?.kind ?? 'status',
      file: repositoryPath(path),
      line: recordLine ?? finding.line ?? 1,
      endLine: recordLine ?? finding.lastLine ?? 1,
      title: standing(finding).replace(/^./, (letter) => letter.toUpperCase()),
      message: notes.join(' ') || finding.reason,
      finding,
    };
  });
}
