import type { Lexicon } from '../../src/lifetime/tempowordnet.ts';
import { contentWordsOf } from '../papers/stop-words.ts';
import { sensesOf } from './morphology.ts';
import { isTemporal, type Tagger, TEMPORAL } from './tagging.ts';
import type { Synset, WordNet } from './wordnet.ts';

/** Scores each word, as written, by its most frequent sense. Atemporal words are left out. */
export function scoreWords(
  wordNet: WordNet,
  tag: Tagger,
  vocabulary: readonly string[],
): Pick<Lexicon, 'words' | 'percentages'> {
  const entries = vocabulary.toSorted().flatMap((word) => {
    const [sense] = sensesOf(wordNet, word);
    const scores = sense && tag(sense.synset);
    return scores && isTemporal(scores) ? { word, scores } : [];
  });
  return {
    words: entries.map(({ word }) => word),
    // Rounded down, so that the three never pass 100.
    percentages: entries.flatMap(({ scores }) => TEMPORAL.map((tense) => Math.floor(100 * scores[tense]))),
  };
}

/** The synonyms of each word whose most frequent sense counts as temporal. */
export function temporalSynonyms(wordNet: WordNet, counts: (synset: Synset) => boolean, text: string): string[] {
  return contentWordsOf(text).flatMap((word) => {
    const [sense] = sensesOf(wordNet, word);
    return sense && counts(sense.synset) ? sense.synset.words.filter((synonym) => synonym !== word) : [];
  });
}
