// Tables 3 and 6 of Dias et al.: the gloss classifiers at each step of the expansion.
import { ORIENTATIONS, type Orientation } from '../../../src/lifetime/classes.ts';
import { progress } from '../../progress.ts';
import { expansions } from '../../tempowordnet/expansion.ts';
import { glossSplits, svm } from '../../tempowordnet/glosses.ts';
import { seedsOf } from '../../tempowordnet/seeds.ts';
import { classesOf, glossAccuracy, grow, TEMPORAL, temporalAgainstAtemporal } from '../../tempowordnet/tagging.ts';
import type { WordNet } from '../../tempowordnet/wordnet.ts';
import { tally } from '../learning/bag-of-words.ts';
import { comparison } from '../learning/comparison.ts';
import { MEASURES, weightedScores } from '../learning/metrics.ts';
import { naiveBayes } from '../learning/naive-bayes.ts';
import { crossValidate, pooled } from '../learning/validation.ts';
import { at, range } from '../learning/vectors.ts';
import { DIAS } from './published.ts';
import { beside, type Table } from './table.ts';

const STEPS = 5;
const CLASSIFIERS = { SVM: svm, 'Naive Bayes': naiveBayes, 'Decision tree': comparison('tree') };

function stepRows(wordNet: WordNet, orientations: readonly Orientation[], published: typeof DIAS.table3): string[][] {
  const steps = expansions(wordNet, seedsOf(wordNet, orientations));
  const lists = range(STEPS).map(() => steps.next().value);
  const splits = lists.map((labelled) => glossSplits(classesOf(labelled)));
  return [
    ['Step', ...range(STEPS).map((step) => `${step + 1}`)],
    ['Synsets', ...lists.map(({ size }) => `${size}`)],
    ...Object.entries(CLASSIFIERS).flatMap(([name, classifier], index) => {
      progress(`Classifying glosses: ${name}`);
      const scores = splits.map((folds) => weightedScores(pooled(crossValidate(classifier, folds))));
      return MEASURES.map((measure, row) => [
        `${name}, ${measure}`,
        ...scores.map((step, column) => beside(step[measure], at(published, index * MEASURES.length + row)[column])),
      ]);
    }),
  ];
}

export function twoStepTable(wordNet: WordNet): Table {
  const temporal = grow(wordNet, seedsOf(wordNet, TEMPORAL));
  const sizes = tally(temporal.values());
  const counts = TEMPORAL.map((tense) => `${sizes.get(tense)} ${tense} (${DIAS.synsets[tense]})`).join(', ');
  const second = beside(glossAccuracy(temporalAgainstAtemporal(wordNet, temporal)), DIAS.secondStep);
  return {
    title: 'Dias Table 3: past, present and future glosses',
    rows: stepRows(wordNet, TEMPORAL, DIAS.table3),
    note: `Expansion stops at ${temporal.size} synsets: ${counts}. Temporal against atemporal: accuracy ${second}.`,
  };
}

export function oneStepTable(wordNet: WordNet): Table {
  return {
    title: 'Dias Table 6: all four classes in one step',
    rows: stepRows(wordNet, ORIENTATIONS, DIAS.table6),
    note: `Expansion stops at ${grow(wordNet, seedsOf(wordNet, ORIENTATIONS)).size} synsets.`,
  };
}
