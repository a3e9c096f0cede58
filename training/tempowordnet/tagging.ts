import { ORIENTATIONS, type OrientationScores } from '../../src/lifetime/classes.ts';
import { accuracy } from '../papers/learning/metrics.ts';
import { shuffled } from '../papers/learning/random.ts';
import { crossValidate, pooled } from '../papers/learning/validation.ts';
import { expansions, timeSubtree } from './expansion.ts';
import { type Classes, fitGlossClassifier, glossSplits, svm } from './glosses.ts';
import { type Labelled, seedsOf } from './seeds.ts';
import type { Synset, WordNet } from './wordnet.ts';

export const TEMPORAL = ['past', 'present', 'future'] as const;

/** Gives any synset its four probabilities. */
export type Tagger = (synset: Synset) => OrientationScores;

export function classesOf(labelled: Labelled): Classes {
  return [...labelled].map(([synset, orientation]) => [synset, ORIENTATIONS.indexOf(orientation)]);
}

export function glossAccuracy(classes: Classes): number {
  return accuracy(pooled(crossValidate(svm, glossSplits(classes))));
}

/** The last step before accuracy drops. Early lists are small, so a drop within one standard error doesn't count. */
export function lastBeforeDrop<Step extends { size: number }>(
  steps: Iterable<Step>,
  accuracyOf: (step: Step) => number,
): Step {
  let kept: Step | undefined;
  let [best, floor] = [-1, -1];
  for (const step of steps) {
    const score = accuracyOf(step);
    if (score < floor || step.size === kept?.size) break;
    if (score > best) [best, floor] = [score, score - Math.sqrt((score * (1 - score)) / step.size)];
    kept = step;
  }
  if (!kept) throw new Error('There are no steps to choose from.');
  return kept;
}

/** Algorithm 1: expands the seeds until the gloss classifier's 10-fold accuracy drops. */
export function grow(wordNet: WordNet, seeds: Labelled): Labelled {
  return lastBeforeDrop(expansions(wordNet, seeds), (labelled) => glossAccuracy(classesOf(labelled)));
}

/** The temporal synsets as class 0, and as many others from outside the time subtree as class 1. */
export function temporalAgainstAtemporal(wordNet: WordNet, temporal: Labelled): Classes {
  const time = timeSubtree(wordNet);
  const others = [...wordNet.synsets.values()].filter((synset) => !temporal.has(synset) && !time.has(synset));
  const atemporal = shuffled(others).slice(0, temporal.size);
  return [...temporal.keys(), ...atemporal].map((synset) => [synset, temporal.has(synset) ? 0 : 1]);
}

export function twoStepTagger(wordNet: WordNet, temporal = grow(wordNet, seedsOf(wordNet, TEMPORAL))): Tagger {
  const whether = fitGlossClassifier(temporalAgainstAtemporal(wordNet, temporal));
  const which = fitGlossClassifier(classesOf(temporal));
  return (synset) => {
    const [timed = 0, atemporal = 0] = whether(synset);
    const [past = 0, present = 0, future = 0] = which(synset).map((chance) => chance * timed);
    return { past, present, future, atemporal };
  };
}

export function oneStepTagger(wordNet: WordNet, labelled = grow(wordNet, seedsOf(wordNet, ORIENTATIONS))): Tagger {
  const classify = fitGlossClassifier(classesOf(labelled));
  return (synset) => {
    const [past = 0, present = 0, future = 0, atemporal = 0] = classify(synset);
    return { past, present, future, atemporal };
  };
}

export function isTemporal(scores: OrientationScores): boolean {
  return scores.atemporal < 0.5;
}
