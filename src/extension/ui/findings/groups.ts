import { type Finding, type FindingList, LISTS, ranked } from '../../../engine/findings.ts';

export interface Group extends FindingList {
  findings: Finding[];
}

export function groupFindings(findings: readonly Finding[]): Group[] {
  return LISTS.map((list) => ({ ...list, findings: ranked(findings.filter(list.holds)) }));
}

/** A claim that a wiki's history has just dated belongs in another list, but stays where the editor is looking. */
export function holdPlaces(listed: Finding[], before: readonly Finding[], all: readonly Finding[]): Finding[] {
  const members = new Set(listed);
  const byIndex = new Map(all.map((finding) => [finding.index, finding]));
  const isDated = ({ writtenSource }: Finding): boolean => writtenSource === 'history';
  const kept = before
    .flatMap(({ index }) => byIndex.get(index) ?? [])
    .filter((one) => members.has(one) || isDated(one));
  return kept.some(isDated) ? [...new Set([...kept, ...listed])] : listed;
}
