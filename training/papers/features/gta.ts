// Global Temporal Associations: how long the things that a sentence's main clause speaks of usually take.
import { at, meanVector, range, sum } from '../learning/vectors.ts';
import { fitAssociations, PATTERNS, type TimedClause, wordsAt } from './associations.ts';
import { rootClause } from './clauses.ts';
import { tokensOf } from './grammar.ts';
import { GRANULARITIES, TIME_COLUMNS, TIME_TYPES } from './granularities.ts';
import type { FeatureGroup } from './group.ts';
import { nearestNeighbour } from './neighbours.ts';
import type { WordVectors } from './word-vectors.ts';

const PATTERN_WIDTH = TIME_COLUMNS + 1;

/** For each of S, V, O, SV, VO and SVO: its PMI vector, then its similarity to the entry that the vector is from. */
export function gta(clauses: readonly TimedClause[], vectors: WordVectors): FeatureGroup {
  const lookups = PATTERNS.map((pattern) => {
    const known = fitAssociations(clauses, pattern);
    const entries = [...known.values()];
    const nearest = nearestNeighbour(
      vectors,
      entries.map(({ words }) => words),
    );
    const lookUp = (words: string[]) => {
      const exact = known.get(words.join(' '));
      if (exact) return [...exact.pmi, 1];
      const neighbour = nearest(words);
      return neighbour && [...at(entries, neighbour.index).pmi, neighbour.similarity];
    };
    return { pattern, lookUp };
  });
  return {
    name: 'GTA',
    extract(text) {
      const clause = rootClause(tokensOf(text));
      return lookups.flatMap(({ pattern, lookUp }) => {
        const words = wordsAt(clause, pattern);
        return (words && lookUp(words)) ?? range(PATTERN_WIDTH).fill(0);
      });
    },
  };
}

/** The shorter forms of Table 8: one type's PMI vectors, averaged over the patterns that the sentence has. */
export function averageGta(
  features: readonly number[],
  type: (typeof TIME_TYPES)[number],
  weighted: boolean,
): number[] {
  const from = TIME_TYPES.indexOf(type) * GRANULARITIES.length;
  const found = PATTERNS.map((_, index) => features.slice(index * PATTERN_WIDTH, (index + 1) * PATTERN_WIDTH)).filter(
    (block) => at(block, TIME_COLUMNS) > 0,
  );
  const weights = found.map((block) => (weighted ? at(block, TIME_COLUMNS) : 1));
  const scaled = found.map((block, index) =>
    block.slice(from).map((pmi) => (pmi * at(weights, index) * found.length) / sum(weights)),
  );
  return meanVector(scaled, GRANULARITIES.length);
}
