import { mean } from '../learning/vectors.ts';
import { contentWordsOf } from '../stop-words.ts';
import type { FeatureGroup } from './group.ts';

export const wordLength: FeatureGroup = {
  name: 'word length',
  extract: (text) => [mean(contentWordsOf(text).map((word) => word.length))],
};

export const sentenceLength: FeatureGroup = {
  name: 'sentence length',
  extract: (text) => [contentWordsOf(text).length],
};
