import { type Row, unit } from './vectors.ts';

export type Terms = readonly string[];
export type Encoder = (documents: readonly Terms[]) => Row[];

export function tally<Item>(items: Iterable<Item>): Map<Item, number> {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** Each term's column and inverse document frequency, for terms in at least `minimum` documents. */
export type Vocabulary = Map<string, { column: number; idf: number }>;

export function fitVocabulary(documents: readonly Terms[], minimum = 1): Vocabulary {
  const frequent = [...tally(documents.flatMap((terms) => [...new Set(terms)]))].filter(([, n]) => n >= minimum);
  return new Map(frequent.map(([term, n], column) => [term, { column, idf: Math.log(documents.length / n) }]));
}

export function encodeTerms(vocabulary: Vocabulary, terms: Terms, weighting: 'counts' | 'tf-idf'): Row {
  const known = [...tally(terms.flatMap((term) => vocabulary.get(term) ?? []))];
  const values = known.map(([{ idf }, count]) => (weighting === 'counts' ? count : count * idf));
  return {
    indices: Int32Array.from(known, ([{ column }]) => column),
    values: new Float64Array(weighting === 'counts' ? values : unit(values)),
  };
}

export function bagOfWords(weighting: 'counts' | 'tf-idf'): (training: readonly Terms[]) => Encoder {
  return (training) => {
    const vocabulary = fitVocabulary(training);
    return (documents) => documents.map((terms) => encodeTerms(vocabulary, terms, weighting));
  };
}
