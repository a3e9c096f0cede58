// Which of a sentence's claims the extension shows.
import type { ClaimKind } from '../claims/kinds/index.ts';
import type { Claim } from '../claims/types.ts';
import type { SentenceReport } from '../expiry/types.ts';

const isDueAside = ({ main, due }: Claim): boolean => due && !main;

/** The sentence's main point holds, and it is listed for what it says in passing. */
export function isListedForAside({ claims, verdict }: SentenceReport): boolean {
  return (verdict === 'lasting' || verdict === 'current') && claims.some(isDueAside);
}

/** The claim that the sentence is listed for comes first. */
export function shownClaims(sentence: SentenceReport): Claim[] {
  const main = isListedForAside(sentence) ? [] : sentence.claims.filter((claim) => claim.main);
  return [...main, ...sentence.claims.filter(isDueAside)];
}

/** Two figures of one age have the same note, which is given once. */
export function distinctNotes(claims: readonly Claim[]): Claim[] {
  return claims.filter(({ note }, place) => claims.findIndex((other) => other.note === note) === place);
}

/** The reason for the verdict, unless the note of a deadline or an aside has said it all. */
export function furtherReason(sentence: SentenceReport): string | null {
  const { hasDeadline, tags, reason } = sentence;
  // A deadline may come from a wiki's tag, which no note speaks of.
  return isListedForAside(sentence) || (hasDeadline && !tags?.length) ? null : reason;
}

export function hasKind(sentence: SentenceReport, kind: ClaimKind | null): boolean {
  return kind === null || shownClaims(sentence).some((claim) => claim.kind === kind);
}

/** How many of the sentences have a claim of each kind. The commonest comes first, and equals go by name. */
export function countKinds(sentences: readonly SentenceReport[]): [ClaimKind, number][] {
  const counts = new Map<ClaimKind, number>();
  for (const sentence of sentences) {
    for (const kind of new Set(shownClaims(sentence).map((claim) => claim.kind))) {
      counts.set(kind, (counts.get(kind) ?? 0) + 1);
    }
  }
  return [...counts].sort(([kind, count], [otherKind, other]) => other - count || (kind < otherKind ? -1 : 1));
}
