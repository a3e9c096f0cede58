import { at, dot, range, unit } from '../learning/vectors.ts';
import type { WordVectors } from './word-vectors.ts';

export interface Neighbour {
  /** Its place among the candidates. */
  index: number;
  similarity: number;
}

/**
 * Finds the candidate most like some words, by the cosine of their concatenated unit vectors. That is the mean of the
 * cosines at each position, so each pair of words is compared once, however many candidates share it.
 */
export function nearestNeighbour(
  vectors: WordVectors,
  candidates: readonly (readonly string[])[],
): (words: readonly string[]) => Neighbour | undefined {
  const direction = (word: string) => new Float32Array(unit([...(vectors.get(word) ?? [])]));
  const positions = range(candidates[0]?.length ?? 0).map((position) => {
    const column = candidates.map((words) => at(words, position));
    const places = new Map([...new Set(column)].map((word, place) => [word, place]));
    return {
      directions: [...places.keys()].map(direction),
      places: column.map((word) => places.get(word) as number),
    };
  });
  return (words) => {
    const totals = new Float64Array(candidates.length);
    for (const [position, { directions, places }] of positions.entries()) {
      const query = direction(at(words, position));
      if (query.length === 0) continue;
      const cosines = directions.map((other) => dot(other, query));
      for (let index = 0; index < totals.length; index++) (totals[index] as number) += at(cosines, at(places, index));
    }
    const best = totals.reduce((a, b) => Math.max(a, b), 0);
    return best > 0 ? { index: totals.indexOf(best), similarity: best / words.length } : undefined;
  };
}
