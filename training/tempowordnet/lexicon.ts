import type { Lexicon } from '../../src/lifetime/tempowordnet.ts';
import { sensesOf } from './morphology.ts';
import { isTemporal, type Tagger, TEMPORAL } from './tagging.ts';
import type { WordNet } from './wordnet.ts';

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
