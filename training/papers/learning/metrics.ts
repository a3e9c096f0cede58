import jStat from 'jstat';
import type { Outcome } from './validation.ts';
import { at, mean, range, sum } from './vectors.ts';

export const MEASURES = ['precision', 'recall', 'F1'] as const;
export type Scores = Record<(typeof MEASURES)[number], number>;

/** With one label for each item, this is also F1-micro. */
export function accuracy({ truth, predicted }: Outcome): number {
  return mean(truth.map((label, index) => Number(label === predicted[index])));
}

/** Counts, with the true class in the row and the predicted one in the column. */
export function confusion({ truth, predicted }: Outcome): number[][] {
  const classes = range(Math.max(...truth, ...predicted) + 1);
  return classes.map((actual) => {
    const guesses = predicted.filter((_, index) => truth[index] === actual);
    return classes.map((guess) => guesses.filter((label) => label === guess).length);
  });
}

/** Class scores averaged by class size, as Weka reports them. On balanced data these are the macro averages. */
export function weightedScores(outcome: Outcome): Scores {
  const counts = confusion(outcome);
  const scores = { precision: 0, recall: 0, F1: 0 };
  for (const [label, row] of counts.entries()) {
    const [hits, size] = [at(row, label), sum(row)];
    if (hits === 0) continue;
    const guesses = sum(counts.map((other) => at(other, label)));
    const share = size / outcome.truth.length;
    scores.precision += (share * hits) / guesses;
    scores.recall += (share * hits) / size;
    scores.F1 += (share * 2 * hits) / (size + guesses);
  }
  return scores;
}

/** The two-sided p-value of Student's paired t-test. */
export function pairedTTest(a: readonly number[], b: readonly number[]): number {
  const differences = a.map((value, index) => value - at(b, index));
  return differences.every((difference) => difference === 0) ? 1 : jStat.ttest(0, differences, 2);
}
