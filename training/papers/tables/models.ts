// Tables 4 and 5 of Almquist and Jatowt: every classifier against the baselines.

import { progress } from '../../progress.ts';
import { majorityClass, randomClass } from '../learning/baselines.ts';
import { comparison } from '../learning/comparison.ts';
import { accuracy, pairedTTest } from '../learning/metrics.ts';
import { type Classifier, crossValidate, type Outcome, pooled, type Split } from '../learning/validation.ts';
import { mean } from '../learning/vectors.ts';
import { only, validitySvm } from '../pipeline.ts';
import { type ClassGrouping, type Experiment, FIVE_CLASSES, THREE_CLASSES } from './experiment.ts';
import { ALMQUIST } from './published.ts';
import { beside, percent, type Table } from './table.ts';

export const CLASSIFIERS = {
  MLP: comparison('mlp'),
  KNN: comparison('knn'),
  Forest: comparison('forest'),
  'RBF SVM': comparison('rbf'),
  'Linear SVM': validitySvm,
};

/** The largest p-value against the baselines, by fold, or a dash if one of them is at least as good. */
export function significance(model: readonly Outcome[], baselines: readonly Outcome[][]): string {
  const ours = model.map(accuracy);
  const others = baselines.map((outcomes) => outcomes.map(accuracy));
  if (others.length === 0 || others.some((scores) => mean(scores) >= mean(ours))) return '–';
  return Math.max(...others.map((scores) => pairedTTest(ours, scores))).toFixed(3);
}

/** Three boxes of rows. As in the paper, each is tested against those before it. */
function boxesOf(
  { features, splits, sequences }: Experiment,
  task: ClassGrouping,
): { name: string; outcomes: Outcome[] }[][] {
  const run = (name: string, classifier: Classifier, folds: Split[]) => {
    progress(`Fitting ${name}`);
    return { name, outcomes: crossValidate(classifier, folds) };
  };
  const baselines = { Random: randomClass, 'Majority class': majorityClass, LSTM: comparison('lstm') };
  return [
    Object.entries(baselines).map(([name, classifier]) => run(name, classifier, sequences(task))),
    ...Object.entries({ LSA: only(features, ['LSA']), 'all features': features }).map(([set, chosen]) =>
      Object.entries(CLASSIFIERS).map(([name, classifier]) =>
        run(`${name}, ${set}`, classifier, splits(set, chosen, task)),
      ),
    ),
  ];
}

export function modelTable(experiment: Experiment): Table {
  const [five = [], three = []] = [FIVE_CLASSES, THREE_CLASSES].map((task, column) =>
    boxesOf(experiment, task).flatMap((box, index, boxes) => {
      const earlier = boxes.slice(0, index).flatMap((rows) => rows.map(({ outcomes }) => outcomes));
      return box.map(({ name, outcomes }) => [
        name,
        beside(accuracy(pooled(outcomes)), ALMQUIST.models[name]?.[column]),
        significance(outcomes, earlier),
      ]);
    }),
  );
  const leaky = [FIVE_CLASSES, THREE_CLASSES].map((task) =>
    percent(accuracy(pooled(crossValidate(validitySvm, experiment.leakySplits(task))))),
  );
  return {
    title: 'Almquist Tables 4 and 5: F1-micro of each model',
    rows: [
      ['Model', 'Five classes', 'p', 'Three classes', 'p'],
      ...five.map((row, index) => [...row, ...(three[index] ?? []).slice(1)]),
    ],
    note: `With features selected on all sentences, test folds included, the last row would be ${leaky.join(' and ')}.`,
  };
}
