import type { Orientation } from '../../src/lifetime/classes.ts';
import type { Labelled } from './seeds.ts';
import type { PartOfSpeech, Synset, WordNet } from './wordnet.ts';

/** For each part of speech, the pointers to follow (symbols of wninput(5)) and the part that they must lead to. */
const RELATIONS: Record<PartOfSpeech, { symbols: string[]; to: PartOfSpeech }[]> = {
  n: [{ symbols: ['~'], to: 'n' }], // hyponyms
  v: [{ symbols: ['~'], to: 'v' }], // troponyms
  a: [
    { symbols: ['&'], to: 'a' }, // WordNet files an adjective's synonyms under "similar to"
    { symbols: ['=', '+', '\\'], to: 'n' }, // related nouns
  ],
  r: [{ symbols: ['\\'], to: 'a' }], // root adjectives
};

function neighbours(wordNet: WordNet, { pos, words, pointers }: Synset): Synset[] {
  // Only a synonym's first sense: with all of them, three steps give three times as many synsets as the paper has.
  const synonyms = words.flatMap((word) => wordNet.senses(word, pos)[0]?.synset ?? []);
  const related = pointers
    .filter(({ symbol, target }) =>
      RELATIONS[pos].some(({ symbols, to }) => symbols.includes(symbol) && target[0] === to),
    )
    .flatMap(({ target }) => wordNet.synsets.get(target) ?? []);
  return [...synonyms, ...related];
}

/** One step along the five relations. A synset keeps its first class, and one that two classes reach gets neither. */
export function expand(wordNet: WordNet, labelled: Labelled): Labelled {
  const reached = new Map<Synset, Orientation | null>();
  for (const [synset, orientation] of labelled) {
    for (const next of neighbours(wordNet, synset)) {
      reached.set(next, reached.has(next) && reached.get(next) !== orientation ? null : orientation);
    }
  }
  const expanded = new Map(labelled);
  for (const [synset, orientation] of reached) {
    if (orientation && !labelled.has(synset)) expanded.set(synset, orientation);
  }
  return expanded;
}

/** The lists after 1, 2, 3… steps, without end. */
export function* expansions(wordNet: WordNet, seeds: Labelled): Generator<Labelled, never> {
  for (let labelled = expand(wordNet, seeds); ; labelled = expand(wordNet, labelled)) yield labelled;
}

/** The concept of time and its hyponyms. */
export function timeSubtree(wordNet: WordNet): Set<Synset> {
  const subtree = new Set([wordNet.synsets.get('n00028270') as Synset]);
  for (const { pointers } of subtree) {
    for (const { symbol, target } of pointers) if (symbol === '~') subtree.add(wordNet.synsets.get(target) as Synset);
  }
  return subtree;
}
