import type { Orientation } from '../../src/lifetime/classes.ts';
import type { Cue } from '../../src/lifetime/tempowordnet.ts';
import { tally } from '../papers/learning/bag-of-words.ts';
import { sum } from '../papers/learning/vectors.ts';
import { contentWordsOf } from '../papers/stop-words.ts';
import { sensesOf } from './morphology.ts';
import { type Tagger, TEMPORAL } from './tagging.ts';
import type { Synset, WordNet } from './wordnet.ts';

type Tense = Cue['orientation'];

export interface OrientedSentence {
  text: string;
  orientation: Orientation;
}

/** The share of a word's uses that must be in senses that point to one time. */
const SENSE_SHARE = 0.6;
/** Added to each sense's count, since most senses were never seen in WordNet's tagged texts. */
const UNSEEN_SENSE = 0.2;
/** The share of a word's sentences that must agree with it. Past and present each have about 0.3 by chance. */
const AGREEMENT = 0.34;
/** A word's sentences are pooled with this many average ones, so that rare words can't pass by luck. */
const PRIOR_SENTENCES = 15;

/** A definition that starts at the moment of speaking, unlike those of "old" or "long". It ends at the first example. */
const DEICTIC = /^[^"]*\b(past|present|now|current|recent|previous|former|prior|earlier)(ly)?\b/;

function pointsTo(tense: Tense, synset: Synset, tag: Tagger): boolean {
  if (tag(synset)[tense] <= 0.5) return false;
  // English marks past and present on every verb, so only a future verb ("expect") tells the reader anything.
  return tense === 'future' || ((synset.pos === 'a' || synset.pos === 'r') && DEICTIC.test(synset.gloss));
}

/** The words that TempoWordNet and the sentences that use them both place at the same time. */
export function selectCues(wordNet: WordNet, tag: Tagger, sentences: readonly OrientedSentence[]): Map<string, Tense> {
  const countWords = (rows: readonly OrientedSentence[]) =>
    tally(rows.flatMap(({ text }) => [...new Set(contentWordsOf(text))]));
  const totals = countWords(sentences);
  const cues = new Map<string, Tense>();
  for (const tense of TEMPORAL) {
    const agreeing = sentences.filter(({ orientation }) => orientation === tense);
    const prior = (PRIOR_SENTENCES * agreeing.length) / sentences.length;
    for (const [word, count] of countWords(agreeing)) {
      if ((count + prior) / ((totals.get(word) ?? 0) + PRIOR_SENTENCES) < AGREEMENT) continue;
      const senses = sensesOf(wordNet, word);
      const uses = (list: typeof senses) => sum(list.map((sense) => sense.count + UNSEEN_SENSE));
      const pointing = senses.filter(({ synset }) => pointsTo(tense, synset, tag));
      if (uses(pointing) > SENSE_SHARE * uses(senses)) cues.set(word, tense);
    }
  }
  return cues;
}

/** Plainly tied to the time of writing, but outvoted by other senses (an electric current) or misread from the gloss. */
const MISSED: Record<Tense, string[]> = {
  past: ['formerly', 'yesterday'],
  present: ['current', 'lately', 'latest', 'newest', 'now', 'nowadays', 'presently', 'still', 'today', 'underway'],
  future: ['imminent', 'planned', 'slated'],
};
/** Selected, but as often about any time at all ("prior to", "likely caused"). */
const MISLEADING = new Set(['anyhow', 'begin', 'coming', 'likely', 'prior']);

/** Gloss classification alone is too rough for words that readers see. */
export function correctCues(selected: ReadonlyMap<string, Tense>): Map<string, Tense> {
  const kept = [...selected].filter(([word]) => !MISLEADING.has(word));
  return new Map([...kept, ...TEMPORAL.flatMap((tense) => MISSED[tense].map((word) => [word, tense] as const))]);
}
