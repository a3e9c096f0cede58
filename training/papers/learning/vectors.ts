/** A sparse vector. Classifiers take these, so that one solver serves bags of words and dense features. */
export interface Row {
  indices: Int32Array;
  values: Float64Array;
}

/** A value that is known to be there. The numeric loops have checked their bounds already. */
export function at<Value>(values: ArrayLike<Value>, index: number): Value {
  return values[index] as Value;
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number {
  return values.length === 0 ? 0 : sum(values) / values.length;
}

/** The mean of each column, or zeros if there are no vectors. */
export function meanVector(vectors: readonly ArrayLike<number>[], width: number): number[] {
  const totals = new Array<number>(width).fill(0);
  for (const vector of vectors) for (let i = 0; i < width; i++) (totals[i] as number) += vector[i] as number;
  return totals.map((total) => total / Math.max(1, vectors.length));
}

export function argmax(values: readonly number[]): number {
  return values.indexOf(Math.max(...values));
}

export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += (a[i] as number) * (b[i] as number);
  return total;
}

/** The vector scaled to an L2 norm of 1. Zeros stay zeros. */
export function unit(values: readonly number[]): number[] {
  const norm = Math.sqrt(dot(values, values)) || 1;
  return values.map((value) => value / norm);
}

export function denseRows(vectors: readonly (readonly number[])[]): Row[] {
  const indices = Int32Array.from(range(vectors[0]?.length ?? 0));
  return vectors.map((vector) => ({ indices, values: new Float64Array(vector) }));
}

export function widthOf(rows: readonly Row[]): number {
  let width = 0;
  for (const { indices } of rows) for (const index of indices) if (index >= width) width = index + 1;
  return width;
}

export function rowDot({ indices, values }: Row, weights: Float64Array): number {
  let total = 0;
  for (let i = 0; i < indices.length; i++) total += (values[i] as number) * (weights[indices[i] as number] ?? 0);
  return total;
}

/** Adds a multiple of the row to the target. */
export function addRow(target: Float64Array, { indices, values }: Row, factor: number): void {
  for (let i = 0; i < indices.length; i++) (target[indices[i] as number] as number) += factor * (values[i] as number);
}
