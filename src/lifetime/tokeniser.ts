/** Word pieces, and for each the letter case of its word: 0 lower, 1 Capitalised, 2 UPPER. */
export interface Tokens {
  ids: number[];
  cases: number[];
}

export type Tokeniser = (text: string) => Tokens;

const MAX_TOKENS = 96;
const MAX_WORD_LENGTH = 100;
// Bounds the work on a run-on "sentence"; 96 pieces of real text never reach it.
const MAX_CHARACTERS = 2000;

// As in BERT, each punctuation mark and each Han character is a word of its own.
const ALONE = String.raw`\p{P}$+<=>^\x60|~\p{Script=Han}`;
const WORD = new RegExp(`[${ALONE}]|[^\\s${ALONE}]+`, 'gu');

/** Folds typography, so that the way a text was typed never changes its result. */
function plain(text: string): string {
  return text
    .slice(0, MAX_CHARACTERS)
    .normalize('NFKD')
    .replace(/[\p{Mn}\p{Cf}]/gu, '')
    .replace(/[‘’‚‛]/g, "'")
    .replace(/[“”„‟]/g, '"')
    .replace(/[‐‑‒–—―−]|--+/g, '-');
}

function letterCase(word: string, lower: string): number {
  if (word === lower) return 0;
  return word.length > 1 && word === word.toUpperCase() ? 2 : 1;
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

  return (text) => {
    const ids = [first];
    const cases = [0];
    for (const word of plain(text).match(WORD) ?? []) {
      const lower = word.toLowerCase();
      for (const id of split(lower).slice(0, MAX_TOKENS - 1 - ids.length)) {
        ids.push(id);
        cases.push(letterCase(word, lower));
      }
    }
    return { ids: [...ids, last], cases: [...cases, 0] };
  };
}
