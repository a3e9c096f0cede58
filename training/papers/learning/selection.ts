import { fitSvm } from './svm.ts';
import { at, denseRows, mean, range, sum } from './vectors.ts';

type Vector = readonly number[];

/**
 * Scales each column to a range of 1, as the training vectors have it, and centres it. The paper's [0, 1] differs only
 * by a shift, which the bias absorbs, and centred columns make the SVM converge many times sooner.
 */
export function fitScaling(vectors: readonly Vector[]): (vector: Vector) => number[] {
  const columns = range(vectors[0]?.length ?? 0).map((column) => {
    const values = vectors.map((vector) => vector[column] as number);
    return { centre: mean(values), spread: Math.max(...values) - Math.min(...values) };
  });
  return (vector) =>
    columns.map(({ centre, spread }, column) => spread && ((vector[column] as number) - centre) / spread);
}

export function pick(vector: Vector, columns: readonly number[]): number[] {
  return columns.map((column) => vector[column] as number);
}

/** The share of the columns that each round keeps. Dropping one at a time would take a hundred times as long. */
const KEPT_EACH_ROUND = 0.8;

/** Recursive feature elimination: refits a linear SVM and drops the columns with the least squared weight. */
export function eliminate(
  vectors: readonly Vector[],
  labels: readonly number[],
  count: number,
  cost: number,
): number[] {
  let columns = range(vectors[0]?.length ?? 0);
  while (columns.length > count) {
    const planes = fitSvm({ rows: denseRows(vectors.map((vector) => pick(vector, columns))), labels }, cost);
    columns = columns
      .map((column, index) => ({ column, weight: sum(planes.map(({ weights }) => at(weights, index) ** 2)) }))
      .sort((a, b) => b.weight - a.weight)
      .slice(0, Math.max(count, Math.floor(columns.length * KEPT_EACH_ROUND)))
      .map(({ column }) => column);
  }
  return columns;
}
