import { encodeTerms, fitVocabulary, type Terms } from '../learning/bag-of-words.ts';
import { truncatedSvd } from '../learning/svd.ts';
import { at, unit } from '../learning/vectors.ts';
import { contentWordsOf } from '../stop-words.ts';
import type { FeatureGroup } from './group.ts';
import { meanOfWords, type WordTable, type WordVectors } from './word-vectors.ts';

/** Each word's coordinates times its IDF, so that summing a text's words projects its TF-IDF vector. */
export function fitLsa(documents: readonly Terms[], dimensions: number, minimumDocuments: number): WordTable {
  const vocabulary = fitVocabulary(documents, minimumDocuments);
  const rows = documents.map((terms) => encodeTerms(vocabulary, terms, 'tf-idf'));
  const axes = truncatedSvd(rows, dimensions);
  const values = [...vocabulary.values()].flatMap(({ column, idf }) => axes.map((axis) => idf * at(axis, column)));
  return { words: [...vocabulary.keys()], values: new Float32Array(values) };
}

export function lsa(topics: WordVectors): FeatureGroup {
  return { name: 'LSA', extract: (text) => unit(meanOfWords(topics, contentWordsOf(text))) };
}
