// From feature groups to the classifier's input: L2 norm, scaling, then recursive elimination.
import { eliminate, fitScaling, pick } from './learning/selection.ts';
import { linearSvm } from './learning/svm.ts';
import { at, denseRows, type Row, unit } from './learning/vectors.ts';

const SELECTED = 100;
/** The paper gives no C for the SVM that ranks features. A low one ranks by weights that noise moves less. */
const RANKING_COST = 0.02;
export const validitySvm = linearSvm(0.7);

/** Each group's vector for every sentence, by the group's name. */
export type Features = Record<string, number[][]>;

export function only(features: Features, names: readonly string[]): Features {
  return Object.fromEntries(Object.entries(features).filter(([name]) => names.includes(name)));
}

/** One vector a sentence. Each group has its own L2 norm, so that one group's size doesn't shrink the others. */
export function concatenate(features: Features): number[][] {
  const groups = Object.values(features);
  const normalised = (vector: number[]) => (vector.length > 1 ? unit(vector) : vector);
  return at(groups, 0).map((_, sentence) => groups.flatMap((group) => normalised(at(group, sentence))));
}

export function fitPipeline(training: number[][], labels: number[]): (vectors: readonly number[][]) => Row[] {
  const scale = fitScaling(training);
  const columns = eliminate(training.map(scale), labels, SELECTED, RANKING_COST);
  return (vectors) => denseRows(vectors.map((vector) => pick(scale(vector), columns)));
}
