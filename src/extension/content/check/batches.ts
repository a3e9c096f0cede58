// The order in which sentences go to the model.
import type { Depth } from '../../../engine/analyser.ts';
import type { Analysis } from '../../../expiry/types.ts';

// A first batch is small so that a highlight comes soon; later ones spread the cost of a message.
const BATCHES: Record<Depth, { first: number; largest: number }> = {
  glance: { first: 8, largest: 64 },
  analyse: { first: 2, largest: 16 },
};

export interface BatchSource {
  analyse(texts: string[], depth: Depth): Promise<(Analysis | null)[]>;
  /** The index of the first sentence in view. */
  firstVisible(): number;
}

/**
 * Fills the gaps in `analyses`, from the part in view onwards, and yields how many each batch filled. The screen goes
 * over the whole page first, so its surest findings are painted before the encoder has even loaded.
 */
export async function* analyseInBatches(
  texts: readonly string[],
  analyses: (Analysis | undefined)[],
  source: BatchSource,
): AsyncGenerator<number> {
  yield* sweep(texts, analyses, source, 'glance');
  yield* sweep(texts, analyses, source, 'analyse');
}

async function* sweep(
  texts: readonly string[],
  analyses: (Analysis | undefined)[],
  source: BatchSource,
  depth: Depth,
): AsyncGenerator<number> {
  const { first, largest } = BATCHES[depth];
  const waiting = Uint8Array.from(texts, (_, index) => (analyses[index] ? 0 : 1));

  const send = (size: number): { indices: number[]; reply: Promise<(Analysis | null)[]> } | null => {
    const indices: number[] = [];
    let from = source.firstVisible();
    while (indices.length < size) {
      const ahead = waiting.indexOf(1, from);
      from = ahead >= 0 ? ahead : waiting.indexOf(1);
      if (from < 0) break;
      waiting[from] = 0;
      indices.push(from);
    }
    if (indices.length === 0) return null;
    const reply = source.analyse(
      indices.map((index) => texts[index] ?? ''),
      depth,
    );
    // If the caller gives up, no one awaits the last reply.
    reply.catch(() => {});
    return { indices, reply };
  };

  for (let batch = send(first); batch; ) {
    const { indices } = batch;
    const results = await batch.reply;
    // The worker gets on with the next batch while this one is painted.
    batch = send(Math.min(largest, indices.length * 2));
    indices.forEach((index, place) => {
      analyses[index] = results[place] ?? undefined;
    });
    yield results.filter(Boolean).length;
  }
}
