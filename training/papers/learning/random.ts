import { randomLcg } from 'd3-random';
import { at } from './vectors.ts';

/** A new generator with the one seed, so that no result depends on what ran before it. */
export function seededRandom(): () => number {
  return randomLcg(0.42);
}

export function shuffled<Item>(items: readonly Item[], random = seededRandom()): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [result[last], result[other]] = [at(result, other), at(result, last)];
  }
  return result;
}
