import type { Classifier } from './validation.ts';
import { addRow, argmax, at, range, rowDot, widthOf } from './vectors.ts';

/** Multinomial naive Bayes with add-one smoothing. */
export const naiveBayes: Classifier = (splits) =>
  splits.map(({ train: { rows, labels }, test }) => {
    const width = widthOf(rows);
    const classes = range(Math.max(...labels) + 1).map((label) => {
      const members = rows.filter((_, index) => at(labels, index) === label);
      const counts = new Float64Array(width).fill(1);
      for (const row of members) addRow(counts, row, 1);
      const total = counts.reduce((a, b) => a + b, 0);
      return { prior: Math.log(members.length), likelihoods: counts.map((count) => Math.log(count / total)) };
    });
    return test.rows.map((row) => argmax(classes.map(({ prior, likelihoods }) => prior + rowDot(row, likelihoods))));
  });
