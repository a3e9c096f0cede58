import { seededRandom, shuffled } from './random.ts';
import type { Classifier, Examples } from './validation.ts';
import { addRow, argmax, at, dot, type Row, range, rowDot, widthOf } from './vectors.ts';

/** LIBLINEAR's defaults for this solver. */
const TOLERANCE = 0.1;
const MAX_PASSES = 1000;

export interface Hyperplane {
  weights: Float64Array;
  bias: number;
}

/** Dual coordinate descent with shrinking, for the squared hinge loss (Hsieh et al. 2008), as in LinearSVC. */
function fitHyperplane(rows: readonly Row[], signs: readonly number[], width: number, cost: number): Hyperplane {
  const ridge = 1 / (2 * cost);
  const curvatures = rows.map(({ values }) => dot(values, values) + 1 + ridge);
  const duals = new Float64Array(rows.length);
  const plane = { weights: new Float64Array(width), bias: 0 };
  const random = seededRandom();
  let active = range(rows.length);
  let shrinkAbove = Infinity;
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const kept: number[] = [];
    let [lowest, highest] = [0, 0];
    for (const i of shuffled(active, random)) {
      const [row, sign, dual] = [at(rows, i), at(signs, i), at(duals, i)];
      const gradient = sign * (rowDot(row, plane.weights) + plane.bias) - 1 + ridge * dual;
      if (dual === 0 && gradient > shrinkAbove) continue;
      kept.push(i);
      if (dual === 0 && gradient >= 0) continue;
      lowest = Math.min(lowest, gradient);
      highest = Math.max(highest, gradient);
      const change = Math.max(-dual, -gradient / at(curvatures, i));
      duals[i] = dual + change;
      addRow(plane.weights, row, sign * change);
      plane.bias += sign * change;
    }
    const converged = highest - lowest <= TOLERANCE;
    if (converged && active.length === rows.length) break;
    active = converged ? range(rows.length) : kept;
    shrinkAbove = converged || highest === 0 ? Infinity : highest;
  }
  return plane;
}

/** One hyperplane for each class against the rest. */
export function fitSvm({ rows, labels }: Examples, cost: number): Hyperplane[] {
  const width = widthOf(rows);
  return range(Math.max(...labels) + 1).map((target) => {
    const signs = labels.map((label) => (label === target ? 1 : -1));
    return fitHyperplane(rows, signs, width, cost);
  });
}

export function margins(planes: readonly Hyperplane[], row: Row): number[] {
  return planes.map(({ weights, bias }) => rowDot(row, weights) + bias);
}

export function linearSvm(cost: number): Classifier {
  return (splits) =>
    splits.map(({ train, test }) => {
      const planes = fitSvm(train, cost);
      return test.rows.map((row) => argmax(margins(planes, row)));
    });
}
