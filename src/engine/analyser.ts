import QuickLRU from 'quick-lru';
import type { Analysis } from '../expiry/types.ts';
import { lazy } from '../lazy.ts';
import { createClassifier } from '../lifetime/classifier.ts';
import type { ModelLoader } from '../lifetime/network.ts';
import { createTempoWordNet, TEMPOWORDNET_FILE } from '../lifetime/tempowordnet.ts';
import { findReleases } from '../releases/index.ts';
import { findTimes } from '../time/index.ts';

// With both limits, the cache holds a few long pages and stays near 20 MB.
const CACHED_SENTENCES = 10_000;
const MAX_CACHED_LENGTH = 600;

export interface Analyser {
  analyse(text: string): Promise<Analysis>;
}

export function createAnalyser(load: ModelLoader): Analyser {
  const classify = createClassifier(load);
  const lexicon = lazy(async () => createTempoWordNet(await load(TEMPOWORDNET_FILE)));
  const cache = new QuickLRU<string, Analysis>({ maxSize: CACHED_SENTENCES });

  return {
    async analyse(text) {
      const cached = cache.get(text);
      if (cached) return cached;
      // A sentence is a slice that keeps its whole document in memory; a copy doesn't.
      const copy = structuredClone(text);
      const [prediction, tempoWordNet] = await Promise.all([classify(copy), lexicon()]);
      const analysis = {
        ...prediction,
        timing: findTimes(copy),
        releases: findReleases(copy),
        cues: tempoWordNet.cues(copy),
      };
      if (copy.length <= MAX_CACHED_LENGTH) cache.set(copy, analysis);
      return analysis;
    },
  };
}
