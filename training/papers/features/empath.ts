import { wordsOf } from '../../../src/lifetime/words.ts';
import { mean } from '../learning/vectors.ts';
import type { FeatureGroup } from './group.ts';

/** The share of the words that are in each category. A line of the table is a category's name, then its words. */
export function empath(table: string): FeatureGroup {
  const categories = table
    .trim()
    .split(/\r?\n/)
    .map((line) => new Set(line.split('\t').slice(1)));
  return {
    name: 'Empath',
    extract(text) {
      const words = wordsOf(text);
      return categories.map((category) => mean(words.map((word) => Number(category.has(word)))));
    },
  };
}
