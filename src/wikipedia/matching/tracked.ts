// A sentence on the page is first found in the wikitext of the revision shown. From then on wikitext is compared with
// wikitext, so whatever a template renders differently cancels out.
import { CONVERTED } from '../wikitext/templates.ts';
import type { Passage } from './passages.ts';
import { isNumber, saysTheSame, wordingOf } from './wording.ts';

/** A sentence of the page, as found in the wikitext. */
export interface TrackedSentence<Source extends Passage = Passage> {
  source: Source;
  /** The words and facts that are both in the source and on the page. */
  words: string[];
  facts: string[];
}

export interface RevisionText {
  passages: readonly Passage[];
  /** Those no longer in the article. One that is still there can't be a sentence's forerunner, however alike. */
  gone: readonly Passage[];
}

/** Why a sentence can't be followed through the history. */
export type Obstacle = 'not-in-source' | 'repeated' | 'too-short';

/** `reworded` keeps the numbers and names in other words. `changed` keeps the words, with another number or name. */
export type Presence = 'same' | 'reworded' | 'changed' | 'absent';

const FEWEST_WORDS = 3;
/** The share of a sentence's words that a sentence needs, to be taken for a version of it. */
const ALIKE = 0.7;
/** The same numbers are evidence in themselves. */
const ALIKE_WITH_NUMBERS = 0.5;
/** {{convert}} spells out a unit, such as "cubic metres per second", and adds a figure in brackets. */
const WORDS_PER_UNIT = 4;

function countIn({ vocabulary }: Passage, words: readonly string[]): number {
  return words.reduce((count, word) => count + Number(vocabulary.has(word)), 0);
}

/** Whether {{convert}} accounts for all that the page shows and the passage lacks. */
function differsByUnits(passage: Passage, sentence: string): boolean {
  const conversions = passage.text.split(CONVERTED).length - 1;
  if (conversions === 0) return false;
  const { words, facts } = wordingOf(sentence.replace(/\([^()]*\)/g, ' '));
  const missing = words.length - countIn(passage, words);
  return countIn(passage, facts) === facts.length && missing <= conversions * WORDS_PER_UNIT;
}

export function locateSentence<Source extends Passage>(
  sentence: string,
  passages: readonly Source[],
): TrackedSentence<Source> | Obstacle {
  const shown = wordingOf(sentence);
  const words = [...new Set(shown.words)];
  if (words.length < FEWEST_WORDS) return 'too-short';

  const candidates = passages.flatMap((passage) => {
    const found = countIn(passage, words);
    if (found < Math.max(FEWEST_WORDS, words.length / 3)) return [];
    // A word that the wikitext lacks comes from a template, and can change with no edit to the article.
    const missing = words.length - found;
    if (missing > 0 && !differsByUnits(passage, sentence)) return [];
    const surplus = passage.vocabulary.size - found;
    if (surplus > found) return [];
    return { passage, distance: saysTheSame(shown, passage) ? 0 : 1 + missing + surplus };
  });
  const [best] = candidates.sort((one, other) => one.distance - other.distance);
  if (!best) return 'not-in-source';
  const source = best.passage;
  const isRival = ({ passage, distance }: typeof best): boolean =>
    distance === best.distance && passage.isPair === source.isPair;
  if (candidates.filter(isRival).length > 1) return 'repeated';
  return {
    source,
    words: words.filter((word) => source.vocabulary.has(word)),
    facts: shown.facts.filter((fact) => source.vocabulary.has(fact)),
  };
}

export function presenceOf(tracked: TrackedSentence, { passages, gone }: RevisionText): Presence {
  if (passages.some((passage) => saysTheSame(tracked.source, passage))) return 'same';
  const holds = (passage: Passage, words: string[], share: number): boolean =>
    countIn(passage, words) >= words.length * share;
  // Two sentences hold many words by chance, so a pair counts only if the sentence makes up most of it.
  const near = gone.filter(({ isPair, vocabulary }) => vocabulary.size <= tracked.words.length * (isPair ? 1.3 : 3));
  const share = tracked.facts.some(isNumber) ? ALIKE_WITH_NUMBERS : ALIKE;
  if (near.some((passage) => holds(passage, tracked.words, share) && !hasOtherFacts(passage, tracked)))
    return 'reworded';
  const frame = tracked.words.filter((word) => !tracked.facts.includes(word));
  return frame.length > 1 && near.some((passage) => holds(passage, frame, ALIKE)) ? 'changed' : 'absent';
}

/** A name that is merely missing, as when "it" stood in its place, is no other fact. */
function hasOtherFacts({ vocabulary, facts }: Passage, tracked: TrackedSentence): boolean {
  const missing = tracked.facts.filter((fact) => !vocabulary.has(fact));
  return missing.some(isNumber) || (missing.length > 0 && facts.some((fact) => !tracked.source.words.includes(fact)));
}
