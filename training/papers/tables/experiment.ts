// The validity sentences, their features and their fixed folds.
import { wordsOf } from '../../../src/lifetime/words.ts';
import { dataPath, readRows } from '../../data.ts';
import { progress } from '../../progress.ts';
import { loadFeatureGroups } from '../features/index.ts';
import { loadEmbeddings } from '../features/word-vectors.ts';
import { type Split, splitByFold } from '../learning/validation.ts';
import { at, denseRows } from '../learning/vectors.ts';
import { concatenate, type Features, fitPipeline } from '../pipeline.ts';

export const CLASSES = ['hours', 'days', 'weeks', 'months', 'years+'];
/** What each of the five classes counts as: itself, or one of short, middle and long. */
export const FIVE_CLASSES = [0, 1, 2, 3, 4];
export const THREE_CLASSES = [0, 0, 1, 1, 2];
export type ClassGrouping = readonly number[];

export interface Experiment {
  features: Features;
  /** The folds, with scaling and selection fitted on each training part. `name` must identify the features. */
  splits(name: string, features: Features, task: ClassGrouping): Split[];
  /** The folds with selection fitted on every sentence, test folds too, to show how much that flatters a score. */
  leakySplits(task: ClassGrouping): Split[];
  /** The folds as the LSTM reads them: each word's row among the embeddings, counted from 1. */
  sequences(task: ClassGrouping): Split[];
}

export function loadExperiment(): Experiment {
  const sentences = readRows<{ text: string; label: string; fold: number }>(dataPath('validity/sentences.jsonl'));
  const texts = sentences.map(({ text }) => text);
  const folds = sentences.map(({ fold }) => fold);
  const labelsOf = (task: ClassGrouping) => sentences.map(({ label }) => at(task, CLASSES.indexOf(label)));
  const embeddings = loadEmbeddings();
  const extracted = loadFeatureGroups(embeddings).map(({ name, extract }) => {
    progress(`Extracting ${name}`);
    return [name, texts.map((text) => extract(text))];
  });
  const all: Features = Object.fromEntries(extracted);
  const fitted = new Map<string, Split[]>();
  const numbered = (text: string) =>
    wordsOf(text)
      .flatMap((word) => embeddings.rows.get(word) ?? [])
      .map((row) => row + 1);
  return {
    features: all,
    splits(name, features, task) {
      const key = `${name}, ${new Set(task).size} classes`;
      if (!fitted.has(key)) {
        progress(`Selecting features: ${key}`);
        fitted.set(key, splitByFold(concatenate(features), labelsOf(task), folds, fitPipeline));
      }
      return fitted.get(key) as Split[];
    },
    leakySplits(task) {
      const [vectors, labels] = [concatenate(all), labelsOf(task)];
      const encode = fitPipeline(vectors, labels);
      return splitByFold(vectors, labels, folds, () => encode);
    },
    sequences: (task) =>
      splitByFold(texts, labelsOf(task), folds, () => (part) => part.flatMap((text) => denseRows([numbered(text)]))),
  };
}
