import browser from 'webextension-polyfill';
import { createAnalyser } from '../../engine/analyser.ts';
import type { Analysis } from '../../engine/types.ts';
import { oneAtATime } from '../one-at-a-time.ts';

const analyser = createAnalyser(async (file) => {
  const response = await fetch(browser.runtime.getURL(`models/${file}`));
  return new Uint8Array(await response.arrayBuffer());
});

// The runtime's sessions share one WASM stack, so two runs must not overlap.
const analyse = oneAtATime((text: string) => analyser.analyse(text));

export async function warmUp(): Promise<void> {
  await analyse('Ready.');
}

/** Each sentence is a task of its own, so tabs take turns, and those in view go before those in the background. */
export async function analyseAll(texts: string[], inView: boolean): Promise<Analysis[]> {
  const priority = inView ? 'user-visible' : 'background';
  const analyses: Analysis[] = [];
  for (const text of texts) analyses.push(await scheduler.postTask(() => analyse(text), { priority }));
  return analyses;
}
