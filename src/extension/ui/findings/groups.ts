import type { ClaimKind } from '../../../claims/kinds/index.ts';
import { type FindingList, LISTS, ranked, WIKI_LISTS } from '../../../engine/findings.ts';
import type { PageKind } from '../../../page/types.ts';
import type { PageFinding } from '../../state.ts';

export interface Group extends FindingList {
  findings: PageFinding[];
}

export function groupFindings(findings: readonly PageFinding[], kind?: PageKind): Group[] {
  return (kind === 'wiki' ? WIKI_LISTS : LISTS).map((list) => ({
    ...list,
    findings: ranked(findings.filter(list.holds)),
  }));
}

/** Among figures alone, the oldest come first. */
export function orderFor(kind: ClaimKind | null, findings: PageFinding[]): PageFinding[] {
  if (kind !== 'old-figure' && kind !== 'figure') return findings;
  const oldest = ({ claims }: PageFinding): string =>
    claims.flatMap((claim) => (claim.kind === kind && claim.asOf) || []).sort()[0] ?? '9999';
  return findings.toSorted((a, b) => oldest(a).localeCompare(oldest(b)));
}

/** A claim that a wiki's history has just dated belongs in another list, but stays where the editor is looking. */
export function holdPlaces(
  listed: PageFinding[],
  before: readonly PageFinding[],
  all: readonly PageFinding[],
): PageFinding[] {
  const members = new Set(listed);
  const byId = new Map(all.map((finding) => [finding.id, finding]));
  const isDated = ({ writtenSource }: PageFinding): boolean => writtenSource === 'history';
  const kept = before.flatMap(({ id }) => byId.get(id) ?? []).filter((one) => members.has(one) || isDated(one));
  return kept.some(isDated) ? [...new Set([...kept, ...listed])] : listed;
}
