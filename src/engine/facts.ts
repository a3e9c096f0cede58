// The checklist: each claim that needs a look, and each person once however often named.
import type { ClaimKind } from '../claims/kinds/index.ts';
import type { Claim } from '../claims/types.ts';
import type { SentenceReport } from '../expiry/types.ts';
import { findPeople } from '../rewrites/people.ts';
import type { Suggestion } from '../rewrites/types.ts';
import { overlap } from '../text/span.ts';
import { needsRecheck, ranked } from './findings.ts';

export interface Mention<Sentence> {
  sentence: Sentence;
  claim: Claim;
}

export interface Fact<Sentence> {
  kind: ClaimKind;
  /** Whose post or age it is. Any other fact is one sentence's claims of one kind. */
  person: string | null;
  /** The most pressing comes first. */
  mentions: [Mention<Sentence>, ...Mention<Sentence>[]];
}

/** The claims that put a sentence in a list to re-check, most important first. */
export function claimsToCheck(sentence: SentenceReport): Claim[] {
  return needsRecheck(sentence) ? sentence.claims.filter(({ due }) => due) : [];
}

/** Ranked by priority. */
export function listFacts<Sentence extends SentenceReport>(sentences: readonly Sentence[]): Fact<Sentence>[] {
  const people = findPeople(sentences);
  const facts = new Map<string, Fact<Sentence>>();
  for (const [rank, sentence] of ranked(sentences).entries()) {
    for (const claim of claimsToCheck(sentence)) {
      const person = people.get(claim) ?? null;
      const key = person ?? `${rank} ${claim.kind}`;
      const known = facts.get(key);
      if (known) known.mentions.push({ sentence, claim });
      else facts.set(key, { kind: claim.kind, person, mentions: [{ sentence, claim }] });
    }
  }
  return [...facts.values()];
}

export function wordsOf({ sentence, claim }: Mention<{ text: string }>): string {
  return sentence.text.slice(claim.start, claim.end);
}

/** "President" five times is one thing to check. */
export function distinctMentions<Sentence extends SentenceReport>({ mentions }: Fact<Sentence>): Mention<Sentence>[] {
  const words = mentions.map((mention) => wordsOf(mention).toLowerCase());
  return mentions.filter((_, place) => words.indexOf(words[place] ?? '') === place);
}

/** An offer, such as "then-President", belongs with its fact. Any other suggestion is about a date. */
export function isOffer(sentence: SentenceReport, suggestion: Suggestion): boolean {
  const isAboutDate = sentence.times.some((time) => time.type !== 'DURATION' && overlap(time, suggestion));
  const isTied = (claim: Claim): boolean =>
    (claim.kind === 'post' || claim.kind === 'age') && overlap(claim, suggestion);
  return !isAboutDate && claimsToCheck(sentence).some(isTied);
}
