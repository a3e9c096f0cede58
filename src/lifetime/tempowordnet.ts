import type { Span } from '../text/span.ts';
import type { Orientation, OrientationScores } from './classes.ts';
import { WORD, wordsOf } from './words.ts';

export const TEMPOWORDNET_FILE = 'tempowordnet.json';

/** A word that ties its sentence to a time. */
export interface Cue extends Span {
  orientation: Exclude<Orientation, 'atemporal'>;
}

/** The words whose most frequent sense is temporal. Every other word counts as wholly atemporal. */
export interface Lexicon {
  licence: string;
  words: string[];
  /** Past, present and future for each word in turn, in per cent. */
  percentages: number[];
  cues: Record<string, Cue['orientation']>;
}

export interface TempoWordNet {
  /** The mean of the words' four probabilities. */
  scores(text: string): OrientationScores;
  /** The words that tie the text to the time of writing, in order. */
  cues(text: string): Cue[];
}

/** A capital inside a sentence marks a name, as in "USA Today", unless the whole word is in capitals. */
function isName(text: string, word: string, start: number): boolean {
  return /^\p{Lu}\p{Ll}/u.test(word) && /[\p{L}\p{N},] $/u.test(text.slice(Math.max(0, start - 2), start));
}

export function createTempoWordNet(bytes: Uint8Array): TempoWordNet {
  const lexicon: Lexicon = JSON.parse(new TextDecoder().decode(bytes));
  const offsets = new Map(lexicon.words.map((word, index) => [word, 3 * index]));
  const cues = new Map(Object.entries(lexicon.cues));
  return {
    scores(text) {
      const words = wordsOf(text);
      const found = words.map((word) => offsets.get(word)).filter((offset) => offset !== undefined);
      const mean = (column: number) =>
        found.reduce((total, offset) => total + (lexicon.percentages[offset + column] ?? 0), 0) /
        (100 * Math.max(1, words.length));
      const [past, present, future] = [mean(0), mean(1), mean(2)];
      return { past, present, future, atemporal: Math.max(0, 1 - past - present - future) };
    },
    cues(text) {
      const found: Cue[] = [];
      for (const { 0: word, index: start } of text.matchAll(WORD)) {
        const orientation = cues.get(word.toLowerCase());
        if (orientation && !isName(text, word, start)) found.push({ start, end: start + word.length, orientation });
      }
      return found;
    },
  };
}
