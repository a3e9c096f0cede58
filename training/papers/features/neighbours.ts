import { at, dot, range, unit } from '../learning/vectors.ts';
import { meanOfWords, type WordVectors } from './word-vectors.ts';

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
  const direction = (word: string) => new Float64Array(unit(meanOfWords(vectors, [word])));
  const positions = range(candidates[0]?.length ?? 0).map((position) => {
    const column = candidates.map((words) => at(words, position));
    const places = new Map([...new Set(column)].map((word, place) => [word, place]));
    const directions = [...places.keys()].map(direction);
    const compared = new Map<string, Float32Array>();
    const cosinesWith = (word: string) => {
      const query = direction(word);
      const cosines = compared.get(word) ?? Float32Array.from(directions, (other) => dot(other, query));
      compared.set(word, cosines);
      return cosines;
    };
    return { cosinesWith, places: Int32Array.from(column, (word) => places.get(word) as number) };
  });
  return (words) => {
    const totals = new Float64Array(candidates.length);
    for (const [position, { cosinesWith, places }] of positions.entries()) {
      const cosines = cosinesWith(at(words, position));
      for (let i = 0; i < totals.length; i++) (totals[i] as number) += cosines[places[i] as number] as number;
    }
    const best = totals.reduce((a, b) => Math.max(a, b), 0);
    return best > 0 ? { index: totals.indexOf(best), similarity: best / words.length } : undefined;
  };
}
