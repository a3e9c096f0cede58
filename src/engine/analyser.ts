import QuickLRU from 'quick-lru';
import type { Analysis } from '../expiry/types.ts';
import { lazy } from '../lazy.ts';
import { createClassifier } from '../lifetime/classifier.ts';
import type { ModelLoader } from '../lifetime/network.ts';
import type { Prediction } from '../lifetime/outputs.ts';
import { createTempoWordNet, TEMPOWORDNET_FILE } from '../lifetime/tempowordnet.ts';
import { findReleases } from '../releases/index.ts';
import { compactCopy } from '../text/copy.ts';
import { findTimes } from '../time/index.ts';

// With both limits, the cache holds a few long pages and stays near 20 MB.
const CACHED_SENTENCES = 10_000;
const MAX_CACHED_LENGTH = 600;

export interface Analyser {
  analyse(text: string): Promise<Analysis>;
  /** The same analysis if the screen can settle it, which is quick; otherwise null. */
  glance(text: string): Promise<Analysis | null>;
}

export type Depth = keyof Analyser;

export function createAnalyser(load: ModelLoader): Analyser {
  const classifier = createClassifier(load);
  const lexicon = lazy(async () => createTempoWordNet(await load(TEMPOWORDNET_FILE)));
  /** Null stands for a sentence that the screen has passed on. */
  const cache = new QuickLRU<string, Analysis | null>({ maxSize: CACHED_SENTENCES });

  async function complete<Answer extends Prediction | null>(
    text: string,
    predicting: Promise<Answer>,
  ): Promise<Analysis | Exclude<Answer, Prediction>> {
    const [prediction, tempoWordNet] = await Promise.all([predicting, lexicon()]);
    // A sentence is a slice that keeps its whole document in memory; a copy doesn't.
    const copy = compactCopy(text);
    const analysis = prediction && {
      ...prediction,
      timing: findTimes(copy),
      releases: findReleases(copy),
      cues: tempoWordNet.cues(copy),
    };
    if (copy.length <= MAX_CACHED_LENGTH) cache.set(copy, analysis);
    return analysis as Analysis | Exclude<Answer, Prediction>;
  }

  async function glance(text: string): Promise<Analysis | null> {
    const cached = cache.get(text);
    return cached === undefined ? complete(text, classifier.glance(text)) : cached;
  }

  return { glance, analyse: async (text) => (await glance(text)) ?? complete(text, classifier.study(text)) };
}
