// Which of a sentence's claims the extension shows.
import type { ClaimKind } from '../claims/kind-names.ts';
import type { Claim } from '../claims/types.ts';
import type { SentenceReport } from '../expiry/types.ts';

/** Why the sentence is listed comes first: its main claim, or an aside that is due if the main point holds. */
export function shownClaims({ claims, verdict }: SentenceReport): Claim[] {
  const main = claims.filter((claim) => claim.main);
  const asides = claims.filter((claim) => !claim.main && claim.due);
  const holds = verdict === 'lasting' || verdict === 'current';
  return holds && asides.length > 0 ? asides : [...main, ...asides];
}

/** The reason for the verdict, unless the note of a deadline or an aside has said it all. */
export function furtherReason(sentence: SentenceReport): string | null {
  const [lead] = shownClaims(sentence);
  return lead && (sentence.hasDeadline || !lead.main) ? null : sentence.reason;
}

export function hasKind(sentence: SentenceReport, kind: ClaimKind | null): boolean {
  return kind === null || shownClaims(sentence).some((claim) => claim.kind === kind);
}

/** How many of the sentences have a claim of each kind. The commonest comes first. */
export function countKinds(sentences: readonly SentenceReport[]): [ClaimKind, number][] {
  const counts = new Map<ClaimKind, number>();
  for (const sentence of sentences) {
    for (const kind of new Set(shownClaims(sentence).map((claim) => claim.kind))) {
      counts.set(kind, (counts.get(kind) ?? 0) + 1);
    }
  }
  return [...counts].sort(([, one], [, other]) => other - one);
}
