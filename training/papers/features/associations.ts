import { at, range, sum } from '../learning/vectors.ts';
import { type Clause, modifiedClause } from './clauses.ts';
import { tokensOf } from './grammar.ts';
import { TIME_COLUMNS, timeColumnsOf } from './granularities.ts';

export const PATTERNS = ['S', 'V', 'O', 'SV', 'VO', 'SVO'] as const;
export type Pattern = (typeof PATTERNS)[number];

/** A clause whose verb a time expression modifies, with the column of that expression's type and granularity. */
export interface TimedClause extends Clause {
  column: number;
}

export interface Association {
  words: string[];
  /** Pointwise mutual information with each type and granularity. */
  pmi: number[];
}

/** A combination seen once says nothing that its nearest neighbour doesn't say better. */
const MINIMUM_COUNT = 2;
/** Counts are pooled with this many average ones, as PMI is infinite for an unseen pair and wild for a rare one. */
const PRIOR_COUNT = 5;

export function timedClausesOf(text: string): TimedClause[] {
  const times = timeColumnsOf(text);
  // Tagging costs far more than finding times, and most sentences have none.
  const tokens = times.length > 0 ? tokensOf(text) : [];
  return times.map((time) => ({ ...modifiedClause(tokens, time), column: time.column })).filter(({ V }) => V);
}

/** The clause's words in the pattern's positions, if it has them all. */
export function wordsAt(clause: Clause, pattern: Pattern): string[] | undefined {
  const words = [...pattern].map((position) => clause[position as keyof Clause]);
  return words.every((word) => word !== undefined) ? words : undefined;
}

/** Each word or combination that fills the pattern, under its words joined by spaces. */
export function fitAssociations(clauses: readonly TimedClause[], pattern: Pattern): Map<string, Association> {
  const zeros = () => range(TIME_COLUMNS).fill(0);
  const totals = zeros();
  const seen = new Map<string, { words: string[]; counts: number[] }>();
  for (const clause of clauses) {
    const words = wordsAt(clause, pattern);
    if (!words) continue;
    const entry = seen.get(words.join(' ')) ?? { words, counts: zeros() };
    seen.set(words.join(' '), entry);
    for (const counts of [entry.counts, totals]) counts[clause.column] = at(counts, clause.column) + 1;
  }
  const chances = totals.map((total) => total / sum(totals));
  const associations = new Map<string, Association>();
  for (const [key, { words, counts }] of seen) {
    const uses = sum(counts);
    if (uses < MINIMUM_COUNT) continue;
    const pmi = chances.map((chance, column) =>
      chance === 0 ? 0 : Math.log((at(counts, column) + PRIOR_COUNT * chance) / (uses + PRIOR_COUNT) / chance),
    );
    associations.set(key, { words, pmi });
  }
  return associations;
}
