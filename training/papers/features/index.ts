import { existsSync, readFileSync } from 'node:fs';
import { ORIENTATIONS } from '../../../src/lifetime/classes.ts';
import { createTempoWordNet, TEMPOWORDNET_FILE } from '../../../src/lifetime/tempowordnet.ts';
import { wordsOf } from '../../../src/lifetime/words.ts';
import { dataPath, GENRES, readCorpus, readRows, workPath, writeRows } from '../../data.ts';
import { progress } from '../../progress.ts';
import { shuffled } from '../learning/random.ts';
import { contentWordsOf } from '../stop-words.ts';
import { type TimedClause, timedClausesOf } from './associations.ts';
import { empath } from './empath.ts';
import { posCounts } from './grammar.ts';
import { timeExpressions } from './granularities.ts';
import type { FeatureGroup } from './group.ts';
import { gta } from './gta.ts';
import { sentenceLength, wordLength } from './lengths.ts';
import { fitLsa, lsa } from './lsa.ts';
import { cachedVectors, loadEmbeddings, meanOfWords, type WordVectors, writeWordTable } from './word-vectors.ts';

const LSA_DIMENSIONS = 200;
const LSA_MINIMUM_ARTICLES = 5;
/** GTA reads a seeded sample of the corpus. Each 100,000 sentences take about half a minute. */
const GTA_SENTENCES = 400_000;

function loadTopics(): WordVectors {
  return cachedVectors('lsa', (path) => {
    const articles = readCorpus('wikipedia').map(({ sentences }) => contentWordsOf(sentences.join(' ')));
    writeWordTable(path, fitLsa(articles, LSA_DIMENSIONS, LSA_MINIMUM_ARTICLES));
  });
}

function loadTimedClauses(): TimedClause[] {
  const path = workPath('papers/timed-clauses.jsonl');
  if (!existsSync(path)) {
    const sample = shuffled(GENRES.flatMap(readCorpus).flatMap(({ sentences }) => sentences)).slice(0, GTA_SENTENCES);
    const clauses = sample.flatMap((text, index) => {
      if (index % 50_000 === 0) progress(`Finding verbs with times: ${index} of ${sample.length} sentences`);
      return timedClausesOf(text);
    });
    writeRows(path, clauses);
  }
  return readRows(path);
}

function tempoWordNet(): FeatureGroup {
  const { scores } = createTempoWordNet(readFileSync(`models/${TEMPOWORDNET_FILE}`));
  return {
    name: 'TempoWordNet',
    extract(text) {
      const means = scores(contentWordsOf(text).join(' '));
      return ORIENTATIONS.map((orientation) => means[orientation]);
    },
  };
}

/** The nine groups of Almquist and Jatowt. What they learn from the corpus is kept in the work folder. */
export function loadFeatureGroups(embeddings = loadEmbeddings()): FeatureGroup[] {
  return [
    lsa(loadTopics()),
    wordLength,
    sentenceLength,
    posCounts,
    timeExpressions,
    { name: 'embedding', extract: (text) => meanOfWords(embeddings, wordsOf(text)) },
    tempoWordNet(),
    empath(readFileSync(dataPath('temporal/empath-categories.tsv'), 'utf8')),
    gta(loadTimedClauses(), embeddings),
  ];
}
