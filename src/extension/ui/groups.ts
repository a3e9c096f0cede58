import type { Finding } from '../state.ts';

export interface Group {
  id: 'expired' | 'undated' | 'later' | 'reword' | 'tagged';
  label: string;
  about?: string;
  findings: Finding[];
}

/** The most pressing list comes first. A sentence with a date to reword or a wiki's tag can be in several. */
export function groupFindings(findings: readonly Finding[]): Group[] {
  const judged = (...verdicts: Finding['verdict'][]): Finding[] =>
    findings.filter(({ verdict }) => verdicts.includes(verdict));
  return [
    { id: 'expired', label: 'Out of date', findings: judged('expired') },
    {
      id: 'undated',
      label: 'Age unknown',
      about: 'Time-sensitive claims, most likely stale first.',
      findings: judged('undated').sort((a, b) => b.confidence - a.confidence),
    },
    {
      id: 'later',
      label: 'Not expired',
      about: 'Claims that have yet to expire, soonest first.',
      findings: judged('expiring', 'current').sort((a, b) => (a.expiresOn ?? '').localeCompare(b.expiresOn ?? '')),
    },
    {
      id: 'reword',
      label: 'To reword',
      about: 'Dates that depend on when you read them, reworded to last.',
      findings: findings.filter(({ rewrites }) => rewrites.length > 0),
    },
    {
      id: 'tagged',
      label: 'Tagged',
      about: 'Sentences that the wiki’s editors have marked as dated or vague.',
      findings: findings.filter(({ wiki }) => wiki?.tags.length),
    },
  ];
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
