/** Builds TempoWordNet: every synset's probabilities in the work folder, and the product's lexicon in models/. */
import { writeFileSync } from 'node:fs';
import { type Lexicon, TEMPOWORDNET_FILE } from '../../src/lifetime/tempowordnet.ts';
import { GENRES, readCorpus, readTrainingCorpus, workPath, writeRows } from '../data.ts';
import { readLabels } from '../model/labels.ts';
import { tally } from '../papers/learning/bag-of-words.ts';
import { contentWordsOf } from '../papers/stop-words.ts';
import { progress } from '../progress.ts';
import { correctCues, selectCues } from './cues.ts';
import { scoreWords } from './lexicon.ts';
import { oneStepTagger, twoStepTagger } from './tagging.ts';
import { loadWordNet } from './wordnet.ts';

/** Rarer words would triple the time that the lexicon takes to load. */
const MINIMUM_USES = 5;

function* corpusWords(): Generator<string> {
  for (const genre of GENRES) {
    progress(`Counting the words of ${genre}`);
    for (const { sentences } of readCorpus(genre)) yield* contentWordsOf(sentences.join(' '));
  }
}

progress('Reading WordNet');
const wordNet = loadWordNet();
progress('Expanding the seeds and fitting the gloss classifiers');
const taggers = { 'two-step': twoStepTagger(wordNet), 'one-step': oneStepTagger(wordNet) };
for (const [name, tag] of Object.entries(taggers)) {
  const path = workPath(`papers/tempowordnet-${name}.jsonl`);
  const rows = [...wordNet.synsets.values()].map((synset) => ({ id: synset.id, words: synset.words, ...tag(synset) }));
  writeRows(path, rows);
  progress(`Wrote ${rows.length} synsets to ${path}`);
}

// Letters and numbers are left out: WordNet knows "b" and "2", but not as running text uses them.
const vocabulary = [...tally(corpusWords())]
  .filter(([word, uses]) => uses >= MINIMUM_USES && /^[a-z]{3,}$/.test(word))
  .map(([word]) => word);
const labelOf = readLabels();
const sentences = readTrainingCorpus()
  .flatMap((document) => document.sentences)
  .flatMap((text) => {
    const { orientation, sample } = labelOf(text) ?? {};
    return orientation && sample !== 'hard' ? { text, orientation } : [];
  });
const cues = correctCues(selectCues(wordNet, taggers['two-step'], sentences));
const lexicon: Lexicon = {
  licence: wordNet.licence,
  cues: Object.fromEntries([...cues].sort()),
  ...scoreWords(wordNet, taggers['two-step'], vocabulary),
};
writeFileSync(`models/${TEMPOWORDNET_FILE}`, `${JSON.stringify(lexicon)}\n`);
progress(`Wrote ${lexicon.words.length} words and ${cues.size} cues to models/${TEMPOWORDNET_FILE}`);
