import fc from 'fast-check';
import { Matrix, SingularValueDecomposition } from 'ml-matrix';
import { describe, expect, it } from 'vitest';
import { bagOfWords } from '../../training/papers/learning/bag-of-words.ts';
import { majorityClass } from '../../training/papers/learning/baselines.ts';
import { accuracy, confusion, pairedTTest, weightedScores } from '../../training/papers/learning/metrics.ts';
import { naiveBayes } from '../../training/papers/learning/naive-bayes.ts';
import { seededRandom, shuffled } from '../../training/papers/learning/random.ts';
import { eliminate, fitScaling } from '../../training/papers/learning/selection.ts';
import { truncatedSvd } from '../../training/papers/learning/svd.ts';
import { fitSvm, linearSvm } from '../../training/papers/learning/svm.ts';
import { crossValidate, pooled, splitByFold, stratifiedFolds } from '../../training/papers/learning/validation.ts';
import { denseRows, dot, range } from '../../training/papers/learning/vectors.ts';
import { concatenate, fitPipeline, validitySvm } from '../../training/papers/pipeline.ts';
import { significance } from '../../training/papers/tables/models.ts';

function noise(rows, columns) {
  const random = seededRandom();
  return range(rows).map(() => range(columns).map(() => random() - 0.5));
}

describe('the linear SVM', () => {
  it('finds the optimum of a problem that can be solved by hand', () => {
    // w²/2 + 2C(1 - w)² is least at w = 4C / (1 + 4C).
    const [, plane] = fitSvm({ rows: denseRows([[-1], [1]]), labels: [0, 1] }, 0.25);
    expect(plane.weights[0]).toBeCloseTo(0.5, 1);
    expect(plane.bias).toBeCloseTo(0, 1);
  });

  it('separates three classes away from the origin', () => {
    const labels = range(60).map((index) => index % 3);
    const centres = [
      [2, 2],
      [6, 2],
      [4, 6],
    ];
    const points = noise(60, 2).map((point, i) => point.map((value, axis) => value + centres[labels[i]][axis]));
    const splits = splitByFold(points, labels, stratifiedFolds(labels, 5), () => denseRows);
    expect(accuracy(pooled(crossValidate(linearSvm(1), splits)))).toBe(1);
  });
});

it('naive Bayes weighs words against the prior and ignores unseen ones', () => {
  const documents = [['was', 'old'], ['was'], ['was', 'once'], ['will', 'soon']];
  const encode = bagOfWords('counts')(documents);
  const train = { rows: encode(documents), labels: [0, 0, 0, 1] };
  const test = { rows: encode([['will', 'soon', 'rain'], ['rain'], ['old']]), labels: [] };
  expect(naiveBayes([{ train, test }])).toEqual([[1, 0, 0]]);
});

it('TF-IDF gives no weight to a word in every document, and unit length', () => {
  const documents = [
    ['the', 'cat'],
    ['the', 'dog'],
  ];
  const [row] = bagOfWords('tf-idf')(documents)([['the', 'cat', 'cat']]);
  expect([...row.values]).toEqual([0, 1]);
});

it('elimination keeps the columns that decide the class', () => {
  const vectors = noise(200, 30);
  const labels = vectors.map((vector) => Number(vector[7] > vector[21]));
  expect(eliminate(vectors, labels, 2, 1).toSorted((a, b) => a - b)).toEqual([7, 21]);
});

it('scaling uses the training range, and zeroes a constant column', () => {
  const scale = fitScaling([
    [0, 5],
    [10, 5],
  ]);
  expect(scale([25, 9])).toEqual([2, 0]);
});

it('the randomised SVD agrees with the exact one', () => {
  const matrix = noise(60, 40).map((row) => row.map((value, column) => value * 0.8 ** column));
  const exact = new SingularValueDecomposition(new Matrix(matrix)).rightSingularVectors;
  const cosines = truncatedSvd(denseRows(matrix), 3).map((axis, rank) => Math.abs(dot(axis, exact.getColumn(rank))));
  expect(cosines).toEqual(range(3).map(() => expect.closeTo(1, 5)));
});

describe('cross-validation', () => {
  it('deals every class evenly', () => {
    const property = fc.property(fc.array(fc.nat(3), { minLength: 1, size: 'medium' }), (labels) => {
      const folds = stratifiedFolds(labels, 5);
      for (const label of new Set(labels)) {
        const sizes = range(5).map((fold) => folds.filter((f, i) => f === fold && labels[i] === label).length);
        expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
      }
    });
    fc.assert(property, { seed: 1 });
  });

  it('fits nothing on the test fold', () => {
    const seen = [];
    splitByFold([[10], [11], [12]], [0, 1, 0], [0, 1, 1], (items) => {
      seen.push(items.flat());
      return denseRows;
    });
    expect(seen).toEqual([[11, 12], [10]]);
  });

  it('shuffles the same way every time', () => {
    expect(shuffled(range(20))).toEqual(shuffled(range(20)));
    expect(shuffled(range(20))).not.toEqual(range(20));
    expect(shuffled(range(20)).sort((a, b) => a - b)).toEqual(range(20));
  });
});

describe('metrics', () => {
  const outcome = { truth: [0, 0, 0, 1], predicted: [0, 0, 1, 1] };

  it('puts the true class in the row', () => {
    expect(confusion(outcome)).toEqual([
      [2, 1],
      [0, 1],
    ]);
  });

  it('weights the classes by size', () => {
    const F1 = expect.closeTo(0.75 * 0.8 + (0.25 * 2) / 3);
    expect(weightedScores(outcome)).toEqual({ precision: 0.875, recall: 0.75, F1 });
  });

  it('gives the p-value of a paired t-test', () => {
    // Differences of 1 to 5 give t = 4.243 with 4 degrees of freedom.
    expect(pairedTTest([2, 4, 6, 8, 10], [1, 2, 3, 4, 5])).toBeCloseTo(0.0132, 4);
    expect(pairedTTest([1, 2], [1, 2])).toBe(1);
  });
});

it('the majority baseline follows the training part', () => {
  const rows = denseRows(noise(3, 1));
  expect(majorityClass([{ train: { rows, labels: [0, 2, 2] }, test: { rows, labels: [0, 0, 0] } }])).toEqual([
    [2, 2, 2],
  ]);
});

describe('the validity pipeline', () => {
  it('normalises each group by itself, and leaves single numbers alone', () => {
    expect(concatenate({ a: [[3, 4]], length: [[12]], empty: [[0, 0]] })).toEqual([[0.6, 0.8, 12, 0, 0]]);
  });

  it('selects 100 columns, and learns from them', () => {
    const labels = range(90).map((index) => index % 2);
    const vectors = noise(90, 150).map((vector, index) => [...vector, labels[index]]);
    const splits = splitByFold(vectors, labels, stratifiedFolds(labels, 3), fitPipeline);
    expect(splits[0].test.rows[0].values).toHaveLength(100);
    expect(accuracy(pooled(crossValidate(validitySvm, splits)))).toBeGreaterThan(0.95);
  });

  it('reports the weakest t-test, and none if a baseline does better', () => {
    const folds = (...hits) =>
      hits.map((count) => ({ truth: Array(10).fill(1), predicted: range(10).map((index) => Number(index < count)) }));
    const [model, close, far] = [folds(2, 4, 6, 8, 10), folds(1, 2, 3, 4, 5), folds(0, 1, 3, 5, 7)];
    expect(significance(model, [far, close])).toBe('0.013');
    expect(significance(close, [model])).toBe('–');
  });
});
