// Tables 7 and 8 of Dias et al.: past, present and future sentences.
import { readFile } from 'node:fs/promises';
import { createAnalyser } from '../../../src/engine/analyser.ts';
import { chancesOf, likeliest } from '../../../src/lifetime/outputs.ts';
import { wordsOf } from '../../../src/lifetime/words.ts';
import { dataPath, readRows } from '../../data.ts';
import { progress } from '../../progress.ts';
import { timeSubtree } from '../../tempowordnet/expansion.ts';
import { svm } from '../../tempowordnet/glosses.ts';
import { temporalSynonyms } from '../../tempowordnet/lexicon.ts';
import { isTemporal, TEMPORAL, twoStepTagger } from '../../tempowordnet/tagging.ts';
import type { WordNet } from '../../tempowordnet/wordnet.ts';
import { bagOfWords, type Terms } from '../learning/bag-of-words.ts';
import { MEASURES, weightedScores } from '../learning/metrics.ts';
import { shuffled } from '../learning/random.ts';
import { crossValidate, type Outcome, pooled, splitByFold, stratifiedFolds } from '../learning/validation.ts';
import { contentWordsOf } from '../stop-words.ts';
import { DIAS } from './published.ts';
import { beside, type Table } from './table.ts';

/** As many sentences of each class as the smallest has. */
function readBalanced(): { texts: string[]; labels: number[] } {
  const rows = shuffled(readRows<{ text: string; label: string | null }>(dataPath('temporal/orientation.jsonl')));
  const classes = TEMPORAL.map((tense) => rows.filter(({ label }) => label === tense));
  const size = Math.min(...classes.map(({ length }) => length));
  return {
    texts: classes.flatMap((members) => members.slice(0, size).map(({ text }) => text)),
    labels: classes.flatMap((_, label) => Array(size).fill(label)),
  };
}

function scoreRow(name: string, outcome: Outcome): string[] {
  const scores = weightedScores(outcome);
  return [name, ...MEASURES.map((measure, index) => beside(scores[measure], DIAS.sentences[name]?.[index]))];
}

export function sentenceTable(wordNet: WordNet): Table {
  const { texts, labels } = readBalanced();
  const folds = stratifiedFolds(labels, 10);
  const [subtree, tag] = [timeSubtree(wordNet), twoStepTagger(wordNet)];

  type Representation = (text: string) => Terms;
  const unigrams = contentWordsOf;
  // As Weka's n-gram tokeniser does, this keeps the single words too.
  const bigrams: Representation = (text) =>
    unigrams(text).flatMap((word, index, words) => (index > 0 ? [word, `${words[index - 1]} ${word}`] : word));
  const withSubtree = (text: string) => temporalSynonyms(wordNet, (synset) => subtree.has(synset), text);
  const withTempoWordNet = (text: string) => temporalSynonyms(wordNet, (synset) => isTemporal(tag(synset)), text);
  const representations: Record<string, Representation[]> = {
    Unigrams: [unigrams],
    Bigrams: [bigrams],
    'Unigrams + time subtree': [unigrams, withSubtree],
    'Bigrams + time subtree': [bigrams, withSubtree],
    'Unigrams + TempoWordNet': [unigrams, withTempoWordNet],
    'Bigrams + TempoWordNet': [bigrams, withTempoWordNet],
    'Unigrams + stop words': [wordsOf],
    'Unigrams + TempoWordNet + stop words': [wordsOf, withTempoWordNet],
  };

  const rows = Object.entries(representations).map(([name, parts]) => {
    progress(`Classifying sentences: ${name}`);
    const documents = texts.map((text) => parts.flatMap((termsOf) => termsOf(text)));
    return scoreRow(name, pooled(crossValidate(svm, splitByFold(documents, labels, folds, bagOfWords('tf-idf')))));
  });
  return {
    title: 'Dias Tables 7 and 8: past, present and future sentences',
    rows: [['Representation', ...MEASURES], ...rows],
    note: `${texts.length / TEMPORAL.length} sentences of each class (346).`,
  };
}

export async function productTable(): Promise<Table> {
  const { texts, labels } = readBalanced();
  const analyser = createAnalyser((file) => readFile(`models/${file}`));
  const predicted: number[] = [];
  for (const text of texts) {
    const { logits } = await analyser.analyse(text);
    predicted.push(TEMPORAL.indexOf(likeliest(chancesOf(logits).orientation, TEMPORAL)));
  }
  return {
    title: 'The product on the sentences of Dias Tables 7 and 8',
    rows: [['Model', ...MEASURES], scoreRow('Best Before', { truth: labels, predicted })],
  };
}
