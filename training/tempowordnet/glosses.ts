import { bagOfWords } from '../papers/learning/bag-of-words.ts';
import { fitSvm, linearSvm, margins } from '../papers/learning/svm.ts';
import { type Split, splitByFold, stratifiedFolds } from '../papers/learning/validation.ts';
import { argmax, at, range, sum } from '../papers/learning/vectors.ts';
import { contentWordsOf } from '../papers/stop-words.ts';
import type { Synset } from './wordnet.ts';

/** Weka's default. */
const COST = 1;
export const svm = linearSvm(COST);

/** Synsets with their class numbers. */
export type Classes = readonly (readonly [Synset, number])[];

const termsOf = (synset: Synset) => contentWordsOf(synset.gloss);

/** Ten folds of glosses, as word counts without stop words. */
export function glossSplits(classes: Classes): Split[] {
  const labels = classes.map(([, label]) => label);
  const glosses = classes.map(([synset]) => termsOf(synset));
  return splitByFold(glosses, labels, stratifiedFolds(labels, 10), bagOfWords('counts'));
}

function softmax(scores: readonly number[], sharpness: number): number[] {
  const top = Math.max(...scores);
  const weights = scores.map((score) => Math.exp(sharpness * (score - top)));
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

/** The factor on the margins that makes unseen glosses' classes likeliest. */
function fitSharpness(classes: Classes): number {
  const unseen = glossSplits(classes).flatMap(({ train, test }) => {
    const planes = fitSvm(train, COST);
    return test.rows.map((row, index) => ({ scores: margins(planes, row), label: at(test.labels, index) }));
  });
  const likelihood = (sharpness: number) =>
    sum(unseen.map(({ scores, label }) => Math.log(at(softmax(scores, sharpness), label))));
  const candidates = range(50).map((step) => (step + 1) / 10);
  return at(candidates, argmax(candidates.map(likelihood)));
}

/** An SVM that gives a synset's chance of each class from its gloss. */
export function fitGlossClassifier(classes: Classes): (synset: Synset) => number[] {
  const glosses = classes.map(([synset]) => termsOf(synset));
  const encode = bagOfWords('counts')(glosses);
  const planes = fitSvm({ rows: encode(glosses), labels: classes.map(([, label]) => label) }, COST);
  const sharpness = fitSharpness(classes);
  return (synset) => softmax(margins(planes, at(encode([termsOf(synset)]), 0)), sharpness);
}
