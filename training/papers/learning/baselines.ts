import { seededRandom } from './random.ts';
import type { Classifier } from './validation.ts';
import { argmax, range } from './vectors.ts';

export const randomClass: Classifier = (splits) => {
  const random = seededRandom();
  return splits.map(({ train, test }) => {
    const classes = Math.max(...train.labels) + 1;
    return test.rows.map(() => Math.floor(random() * classes));
  });
};

export const majorityClass: Classifier = (splits) =>
  splits.map(({ train: { labels }, test }) => {
    const sizes = range(Math.max(...labels) + 1).map((target) => labels.filter((label) => label === target).length);
    return test.rows.map(() => argmax(sizes));
  });
