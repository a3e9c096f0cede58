import { createAnalyser, type Depth } from '../../engine/analyser.ts';
import type { Analysis } from '../../expiry/types.ts';
import { lazy } from '../../lazy.ts';
import { oneAtATime } from '../one-at-a-time.ts';
import { fetchAhead, loadModelFile } from './model-files.ts';

const SENTENCES_IN_VIEW_PER_TURN = 8;

const analyser = createAnalyser(loadModelFile);

// The runtime's sessions share one WASM stack, so two runs must not overlap.
const inTurn = oneAtATime((work: () => Promise<Analysis | null>) => work());

/** The first time only. `npm run bench` draws its timeline from these. */
function mark(stage: string): void {
  if (performance.getEntriesByName(stage).length === 0) performance.mark(stage);
}

/** The encoder's files come in while the runtime compiles, but nothing that the screen can settle waits for them. */
export const warmUp = lazy(async (): Promise<void> => {
  mark('Worker awake');
  const glancing = inTurn(() => analyser.glance('It is ready today.'));
  // After the runtime's own request, which is the one that everything waits for.
  await Promise.all([glancing, scheduler.postTask(() => ['encoder.onnx', 'encoder.weights'].map(fetchAhead))]);
  mark('Runtime and screen ready');
});

/** Tabs take turns, so that a long page holds up no other. A tab in view gets longer turns. */
export async function analyseAll(texts: string[], depth: Depth, inView: boolean): Promise<(Analysis | null)[]> {
  mark('Worker takes the first sentences');
  // Any message may be a restarted worker's first. A failure shows below.
  warmUp().catch(() => {});
  const turn = inView ? SENTENCES_IN_VIEW_PER_TURN : 1;
  const analyses: (Analysis | null)[] = [];
  for (const [index, text] of texts.entries()) {
    if (index > 0 && index % turn === 0) await scheduler.postTask(() => {});
    analyses.push(await inTurn(() => analyser[depth](text)));
  }
  mark(depth === 'glance' ? 'First answers from the screen' : 'First answers from the encoder');
  return analyses;
}
