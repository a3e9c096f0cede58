import browser from 'webextension-polyfill';
import { createAnalyser, type Depth } from '../../engine/analyser.ts';
import type { Analysis } from '../../expiry/types.ts';
import { oneAtATime } from '../one-at-a-time.ts';

const SENTENCES_IN_VIEW_PER_TURN = 8;

const analyser = createAnalyser(async (file) => {
  const response = await fetch(browser.runtime.getURL(`models/${file}`));
  return new Uint8Array(await response.arrayBuffer());
});

// The runtime's sessions share one WASM stack, so two runs must not overlap.
const inTurn = oneAtATime((work: () => Promise<Analysis | null>) => work());

/** The first time only. `npm run bench` draws its timeline from these. */
function mark(stage: string): void {
  if (performance.getEntriesByName(stage).length === 0) performance.mark(stage);
}

export async function warmUp(): Promise<void> {
  mark('Worker awake');
  await inTurn(() => analyser.glance('It is ready today.'));
  mark('Runtime and screen ready');
}

/** Tabs take turns, so that a long page holds up no other. A tab in view gets longer turns. */
export async function analyseAll(texts: string[], depth: Depth, inView: boolean): Promise<(Analysis | null)[]> {
  mark('Page read');
  const turn = inView ? SENTENCES_IN_VIEW_PER_TURN : 1;
  const analyses: (Analysis | null)[] = [];
  for (const [index, text] of texts.entries()) {
    if (index > 0 && index % turn === 0) await scheduler.postTask(() => {});
    analyses.push(await inTurn(() => analyser[depth](text)));
  }
  mark(depth === 'glance' ? 'First answers from the screen' : 'First answers from the encoder');
  return analyses;
}
