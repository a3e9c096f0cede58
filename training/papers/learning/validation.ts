import { shuffled } from './random.ts';
import { at, type Row, range } from './vectors.ts';

export interface Examples {
  rows: readonly Row[];
  /** Class numbers, from 0. */
  labels: readonly number[];
}

export interface Split {
  train: Examples;
  test: Examples;
}

/** Predicts each split's test rows. It takes all splits at once, so that Python starts once. */
export type Classifier = (splits: readonly Split[]) => number[][];

export interface Outcome {
  truth: readonly number[];
  predicted: readonly number[];
}

/** A fold for each label, with every class dealt evenly. */
export function stratifiedFolds(labels: readonly number[], count: number): number[] {
  const folds = labels.map(() => 0);
  const order = shuffled(range(labels.length)).sort((a, b) => at(labels, a) - at(labels, b));
  for (const [position, index] of order.entries()) folds[index] = position % count;
  return folds;
}

/** Each fold in turn as the test part. `prepare` sees only the training part, and says how to encode any item. */
export function splitByFold<Item>(
  items: readonly Item[],
  labels: readonly number[],
  folds: readonly number[],
  prepare: (items: Item[], labels: number[]) => (items: readonly Item[]) => Row[],
): Split[] {
  return range(Math.max(...folds) + 1).map((fold) => {
    const train = <Value>(values: readonly Value[]) => values.filter((_, index) => folds[index] !== fold);
    const test = <Value>(values: readonly Value[]) => values.filter((_, index) => folds[index] === fold);
    const encode = prepare(train(items), train(labels));
    return {
      train: { rows: encode(train(items)), labels: train(labels) },
      test: { rows: encode(test(items)), labels: test(labels) },
    };
  });
}

export function crossValidate(classifier: Classifier, splits: readonly Split[]): Outcome[] {
  return classifier(splits).map((predicted, fold) => ({ truth: at(splits, fold).test.labels, predicted }));
}

export function pooled(outcomes: readonly Outcome[]): Outcome {
  return { truth: outcomes.flatMap(({ truth }) => truth), predicted: outcomes.flatMap(({ predicted }) => predicted) };
}
