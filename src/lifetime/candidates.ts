// From a network's answer for each word piece to the few runs of whole words that may be claims.
import { CLAIM_KINDS } from '../claims/kinds/index.ts';
import type { Span } from '../text/span.ts';
import { type Candidate, softmax } from './outputs.ts';

const MOST_CLAIMS = 3;
const MOST_WORDS = 8;
const LEAST_CHANCE = 0.13;
/** Shares of the peak's chance. Above the first a neighbour joins the claim; above the second it starts no other. */
const [JOINS, OVERSHADOWED] = [0.55, 0.3];
/** A much weaker peak beside a claim of its kind is that claim again: "a year" after "400 tonnes of salt". */
const ECHO = { words: 4, share: 0.65 };
/** A word without the marks around it: "$6.99" in "($6.99),". */
const WORD = /[\p{L}\p{N}\p{Sc}](?:(?:(?!--)[^\s—])*[\p{L}\p{N}\p{M}\p{Sc}%+])?/gu;

/** A claim can't end on a word that only leads to the next. */
const DANGLING = /^(?:an?|the|of|to|in|at|for|from|by|with|as|per|and|or|but|than|that|this|its|our|their|his|her)$/i;

interface Word extends Span {
  /** The chance of each of CLAIM_KINDS, and their sum. */
  kinds: number[];
  chance: number;
  first: number;
}

/** A word's chances are the mean of its pieces'. */
function scoreWords(text: string, pieces: readonly Span[], logits: Float32Array): Word[] {
  // For each piece: no claim, each kind that the network knows, and whether its claim is the sentence's first.
  const outputs = logits.length / pieces.length;
  const words: Word[] = [];
  let piece = 1;
  for (const { 0: found, index: start } of text.slice(0, pieces.at(-2)?.end).matchAll(WORD)) {
    const end = start + found.length;
    while ((pieces[piece]?.end ?? end) <= start) piece++;
    const from = piece;
    while ((pieces[piece]?.start ?? end) < end && piece < pieces.length - 1) piece++;
    const word = { start, end, kinds: CLAIM_KINDS.map(() => 0), chance: 0, first: 0 };
    for (let at = from * outputs; at < piece * outputs; at += outputs) {
      const chances = softmax(logits, at, at + outputs - 1);
      word.kinds = word.kinds.map((sum, kind) => sum + (chances[kind + 1] ?? 0) / (piece - from));
      word.chance += (1 - (chances[0] ?? 1)) / (piece - from);
      word.first += 1 / (1 + Math.exp(-(logits[at + outputs - 1] ?? 0))) / (piece - from);
    }
    words.push(word);
  }
  return words;
}

/** The words around a peak that pass `test`, the likelier neighbour first, up to `most` of them. */
function grow(words: readonly Word[], peak: Word, most: number, test: (word: Word) => boolean): Word[] {
  let from = words.indexOf(peak);
  let to = from + 1;
  const worth = (word: Word | undefined): number => (word && test(word) ? word.chance : 0);
  while (to - from < most) {
    const [before, after] = [worth(words[from - 1]), worth(words[to])];
    if (before === 0 && after === 0) break;
    if (before > after) from--;
    else to++;
  }
  return words.slice(from, to);
}

/** The likeliest run is always given, however unlikely, so that a sentence that expires can name its words. */
export function findCandidates(text: string, pieces: readonly Span[], logits: Float32Array): Candidate[] {
  const words = scoreWords(text, pieces, logits);
  const taken = new Set<Word>();
  const found: (Candidate & { first: number })[] = [];
  for (const peak of words.toSorted((a, b) => b.chance - a.chance)) {
    if (found.length === MOST_CLAIMS || (found.length > 0 && peak.chance < LEAST_CHANCE)) break;
    if (taken.has(peak)) continue;
    const best = Math.max(...peak.kinds);
    const kind = peak.kinds.indexOf(best);
    const near = words.slice(Math.max(0, words.indexOf(peak) - ECHO.words), words.indexOf(peak) + ECHO.words + 1);
    if (near.some((word) => taken.has(word) && ECHO.share * (word.kinds[kind] ?? 0) > best)) continue;
    const isAbove = (share: number) => (word: Word) => !taken.has(word) && (word.kinds[kind] ?? 0) > share * best;
    const run = grow(words, peak, MOST_WORDS, isAbove(JOINS));
    const last = run.findLast((word) => !DANGLING.test(text.slice(word.start, word.end))) ?? peak;
    const [start, end] = [(run[0] ?? peak).start, last.end];
    // Marks that stand alone, such as a dash, count as words too.
    const isShort = text.slice(start, end).split(/\s+/).length <= MOST_WORDS;
    const span = isShort ? { start, end } : { start: peak.start, end: peak.end };
    found.push({ ...span, kind: CLAIM_KINDS[kind] ?? 'status', chance: peak.chance, first: peak.first });
    for (const word of grow(words, peak, words.length, isAbove(OVERSHADOWED))) taken.add(word);
  }
  return found.sort((a, b) => b.first - a.first).map(({ first: _, ...candidate }) => candidate);
}
