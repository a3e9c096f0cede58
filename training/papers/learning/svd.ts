import { EigenvalueDecomposition } from 'ml-matrix';
import { seededRandom } from './random.ts';
import { addRow, at, dot, type Row, range, rowDot, widthOf } from './vectors.ts';

const OVERSAMPLING = 20;
const POWER_STEPS = 3;

function addScaled(target: Float64Array, vector: Float64Array, factor: number): void {
  for (let i = 0; i < target.length; i++) (target[i] as number) += factor * (vector[i] as number);
}

function normalised(vector: Float64Array): Float64Array {
  const norm = Math.sqrt(dot(vector, vector));
  return vector.map((value) => value / norm);
}

/** Modified Gram-Schmidt. Vectors that add no direction are dropped. */
function orthonormalise(vectors: readonly Float64Array[]): Float64Array[] {
  const basis: Float64Array[] = [];
  for (const vector of vectors.map(normalised)) {
    for (const axis of basis) addScaled(vector, axis, -dot(axis, vector));
    if (dot(vector, vector) > 1e-16) basis.push(normalised(vector));
  }
  return basis;
}

/** The leading right singular vectors, by randomised subspace iteration (Halko et al. 2011). */
export function truncatedSvd(rows: readonly Row[], count: number): Float64Array[] {
  const width = widthOf(rows);
  const combineRows = (weights: Float64Array) => {
    const combined = new Float64Array(width);
    for (const [index, row] of rows.entries()) addRow(combined, row, at(weights, index));
    return combined;
  };
  const timesGram = (weights: Float64Array) => {
    const combined = combineRows(weights);
    return Float64Array.from(rows, (row) => rowDot(row, combined));
  };

  const random = seededRandom();
  let basis: Float64Array[] = range(count + OVERSAMPLING).map(() => Float64Array.from(rows, () => random() - 0.5));
  for (let step = 0; step < POWER_STEPS; step++) basis = orthonormalise(basis.map(timesGram));

  const small = basis.map(timesGram).map((image) => basis.map((axis) => dot(axis, image)));
  const { eigenvectorMatrix } = new EigenvalueDecomposition(small, { assumeSymmetric: true });
  // The eigenvalues of a symmetric matrix come in rising order.
  return range(Math.min(count, basis.length)).map((rank) => {
    const left = new Float64Array(rows.length);
    const mixture = eigenvectorMatrix.getColumn(basis.length - 1 - rank);
    for (const [index, axis] of basis.entries()) addScaled(left, axis, at(mixture, index));
    return normalised(combineRows(left));
  });
}
