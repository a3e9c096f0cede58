import browser from 'webextension-polyfill';
import { createAnalyser } from '../../engine/analyser.ts';
import type { Analysis } from '../../expiry/types.ts';
import { oneAtATime } from '../one-at-a-time.ts';

const SENTENCES_IN_VIEW_PER_TURN = 8;

const analyser = createAnalyser(async (file) => {
  const response = await fetch(browser.runtime.getURL(`models/${file}`));
  return new Uint8Array(await response.arrayBuffer());
});

// The runtime's sessions share one WASM stack, so two runs must not overlap.
const analyse = oneAtATime((text: string) => analyser.analyse(text));

export async function warmUp(): Promise<void> {
  await analyse('Ready.');
}

/** Tabs take turns, so that a long page holds up no other. A tab in view gets longer turns. */
export async function analyseAll(texts: string[], inView: boolean): Promise<Analysis[]> {
  const turn = inView ? SENTENCES_IN_VIEW_PER_TURN : 1;
  const analyses: Analysis[] = [];
  for (const [index, text] of texts.entries()) {
    if (index > 0 && index % turn === 0) await scheduler.postTask(() => {});
    analyses.push(await analyse(text));
  }
  return analyses;
}
