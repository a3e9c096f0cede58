import { type FindingList, LISTS, ranked } from '../../../engine/findings.ts';
import type { PageFinding } from '../../state.ts';

export interface Group extends FindingList {
  findings: PageFinding[];
}

export function groupFindings(findings: readonly PageFinding[]): Group[] {
  return LISTS.map((list) => ({ ...list, findings: ranked(findings.filter(list.holds)) }));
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
