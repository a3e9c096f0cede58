export type Tokeniser = (text: string) => number[];

const MAX_TOKENS = 96;
const MAX_WORD_LENGTH = 100;
// Bounds the work on a run-on "sentence"; 96 pieces of real text never reach it.
const MAX_CHARACTERS = 2000;

// As in BERT, each punctuation mark and each Han character is a word of its own.
const ALONE = String.raw`\p{P}$+<=>^\x60|~\p{Script=Han}`;
const WORD = new RegExp(`[${ALONE}]|[^\\s${ALONE}]+`, 'gu');

/** Folds letter case and typography, so that the way a text was typed never changes its result. */
function plain(text: string): string {
  return text
    .slice(0, MAX_CHARACTERS)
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

  return (text) => {
    const ids = (plain(text).match(WORD) ?? []).flatMap(split);
    return [first, ...ids.slice(0, MAX_TOKENS - 2), last];
  };
}
