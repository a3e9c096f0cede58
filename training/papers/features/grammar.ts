import nlp from 'compromise/two';
import type { FeatureGroup } from './group.ts';

export interface Token {
  /** Lower-cased. A contraction gives two tokens: "i" and "am". */
  word: string;
  lemma: string;
  penn: string | null;
  /** compromise's own, finer tags. */
  tags: Set<string>;
  start: number;
  /** Punctuation follows it. */
  endsPhrase: boolean;
}

/** What compromise adds to a term when asked to compute these; its own types leave them out. */
interface ComputedTerm extends Pick<Token, 'penn' | 'tags'> {
  normal: string;
  post: string;
  implicit?: string;
  root?: string;
  offset: { start: number };
}

export function tokensOf(text: string): Token[] {
  const terms = nlp(text).compute(['penn', 'root', 'offset']).docs.flat() as unknown as ComputedTerm[];
  return terms.map(({ normal, implicit, root, penn, tags, offset, post }) => {
    const word = implicit ?? normal;
    const lemma = tags.has('Copula') ? 'be' : (root ?? word);
    return { word, lemma, penn, tags, start: offset.start, endsPhrase: /[,;:.!?)]/.test(post) };
  });
}

/** The Penn Treebank tags that compromise gives to words. */
const PENN_TAGS = 'CC CD DT EX IN JJ JJR JJS MD NN NNP NNPS NNS POS PRP PRP$ RB RP TO UH VB VBD VBG VBN VBZ WP'.split(
  ' ',
);

export const posCounts: FeatureGroup = {
  name: 'POS counts',
  extract(text) {
    const tokens = tokensOf(text);
    return PENN_TAGS.map((tag) => tokens.filter(({ penn }) => penn === tag).length);
  },
};
