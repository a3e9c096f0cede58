import { wordsOf } from '../../src/lifetime/words.ts';

/** Articles, pronouns, prepositions, conjunctions and auxiliaries. Adverbs of time are not among them. */
const STOP_WORDS = new Set(
  `a an the this that these those some any each all both few more most other such own same no not nor only so than too
  very just i me my myself we us our ours ourselves you your yours yourself he him his himself she her hers herself it
  its itself they them their theirs themselves what which who whom whose when where why how there here then and but or
  if because as while of at by for with about against between into through during before after above below to from up
  down in out on off over under am is are was were be been being have has had having do does did doing will would shall
  should can could may might must 's 't 'm 're 've 'll 'd`.split(/\s+/),
);

export function isStopWord(word: string): boolean {
  return STOP_WORDS.has(word);
}

export function contentWordsOf(text: string): string[] {
  return wordsOf(text).filter((word) => !isStopWord(word));
}
