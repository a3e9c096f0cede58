// The checklist: each claim that needs a look, and each person once however often named.
import type { ClaimKind } from '../claims/kinds/index.ts';
import type { Claim } from '../claims/types.ts';
import type { SentenceReport } from '../expiry/types.ts';
import { findPeople } from '../rewrites/people.ts';
import type { Suggestion } from '../rewrites/types.ts';
import { overlap, type Span } from '../text/span.ts';
import { needsRecheck, ranked } from './findings.ts';

export interface ClaimMention<Sentence> {
  sentence: Sentence;
  claim: Claim;
}

export interface Fact<Sentence> {
  kind: ClaimKind;
  /** Whose post or age it is. Any other fact is a sentence's claims of one kind, wherever it is repeated. */
  person: string | null;
  /** The most pressing comes first. */
  mentions: [ClaimMention<Sentence>, ...ClaimMention<Sentence>[]];
}

/** The claims that put a sentence in a list to re-check, most important first. */
export function claimsToCheck(sentence: SentenceReport): Claim[] {
  return needsRecheck(sentence) ? sentence.claims.filter(({ due }) => due) : [];
}

/** Ranked by priority. */
export function listFacts<Sentence extends SentenceReport>(sentences: readonly Sentence[]): Fact<Sentence>[] {
  const people = findPeople(sentences);
  const facts = new Map<string, Fact<Sentence>>();
  for (const sentence of ranked(sentences)) {
    for (const claim of claimsToCheck(sentence)) {
      const person = people.get(claim) ?? null;
      const key = person ?? `${claim.kind} ${sentence.writtenOn} ${sentence.text}`;
      const known = facts.get(key);
      if (known) known.mentions.push({ sentence, claim });
      else facts.set(key, { kind: claim.kind, person, mentions: [{ sentence, claim }] });
    }
  }
  return [...facts.values()];
}

export function wordsOf({ sentence, claim }: ClaimMention<{ text: string }>): string {
  return sentence.text.slice(claim.start, claim.end);
}

/** "President" five times is one thing to check. */
export function distinctMentions<One extends ClaimMention<{ text: string }>>(mentions: readonly One[]): One[] {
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

/** The words that an edit is about, without the spaces that it takes along. An insertion is about the word before it. */
export function wordsAbout(text: string, { start, end }: Span): Span {
  const [replaced, before] = [text.slice(start, end), text.slice(0, start)];
  const words = /\S(?:.*\S)?/s.exec(replaced);
  if (words) return { start: start + words.index, end: start + words.index + words[0].length };
  const last = before.trimEnd().length;
  return last > 0
    ? { start: before.lastIndexOf(' ', last - 1) + 1, end: last }
    : { start: 0, end: text.search(/\s|$/) };
}
