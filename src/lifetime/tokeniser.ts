import type { Span } from '../text/span.ts';

export interface Tokens {
  ids: number[];
  /** For each piece, the word that it is part of. The two pieces that frame the sentence have empty spans. */
  words: Span[];
}

export type Tokeniser = (text: string) => Tokens;

const MAX_TOKENS = 96;
const MAX_WORD_LENGTH = 100;
// Bounds the work on a run-on "sentence"; 96 pieces of real text never reach it.
const MAX_CHARACTERS = 2000;

// As in BERT, each punctuation mark and each Han character is a word of its own.
const ALONE = String.raw`\p{P}$+<=>^\x60|~\p{Script=Han}`;
const WORD = new RegExp(`--+|[${ALONE}]|[^\\s${ALONE}]+`, 'gu');

/** Folds letter case and typography, so that the way a text was typed never changes its result. */
function plain(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{Mn}\p{Cf}]/gu, '')
    .replace(/[‘’‚‛]/g, "'")
    .replace(/[“”„‟]/g, '"')
    .replace(/[‐‑‒–—―−]|--+/g, '-');
}

/** A WordPiece tokeniser over `vocabulary`, which holds one piece a line. */
export function createTokeniser(vocabulary: string): Tokeniser {
  const pieces = new Map(vocabulary.split(/\r?\n/).map((piece, id) => [piece, id]));
  const special = (name: string): number => {
    const id = pieces.get(name);
    if (id === undefined) throw new Error(`The model's vocabulary has no ${name} piece.`);
    return id;
  };
  const [unknown, first, last] = [special('[UNK]'), special('[CLS]'), special('[SEP]')];

  function split(word: string): number[] {
    if (word.length > MAX_WORD_LENGTH) return [unknown];
    const ids: number[] = [];
    for (let start = 0, end = word.length; start < word.length; ) {
      const id = pieces.get((start ? '##' : '') + word.slice(start, end));
      if (id !== undefined) {
        ids.push(id);
        [start, end] = [end, word.length];
      } else if (--end === start) return [unknown];
    }
    return ids;
  }

  function piecesOf(word: string): number[] {
    const whole = pieces.get(word.toLowerCase());
    // Folding may part a word: "½" becomes three.
    return whole === undefined ? (plain(word).match(WORD) ?? []).flatMap(split) : [whole];
  }

  return (text) => {
    const ids = [first];
    const words: Span[] = [{ start: 0, end: 0 }];
    for (const { 0: word, index: start } of text.slice(0, MAX_CHARACTERS).matchAll(WORD)) {
      const span = { start, end: start + word.length };
      for (const id of piecesOf(word).slice(0, MAX_TOKENS - 1 - ids.length)) {
        ids.push(id);
        words.push(span);
      }
    }
    return { ids: [...ids, last], words: [...words, { start: text.length, end: text.length }] };
  };
}
