// The order in which sentences go to the model.
import type { Analysis } from '../../expiry/types.ts';

// The first batch is tiny so that a highlight comes soon; later ones spread the cost of a message.
const FIRST_BATCH = 2;
const LARGEST_BATCH = 32;

export interface BatchSource {
  analyse(texts: string[]): Promise<Analysis[]>;
  /** The index of the first sentence in view. */
  firstVisible(): number;
}

/** Fills the gaps in `analyses`, from the part in view onwards, and yields the size of each batch as it lands. */
export async function* analyseInBatches(
  texts: readonly string[],
  analyses: (Analysis | undefined)[],
  source: BatchSource,
): AsyncGenerator<number> {
  const waiting = Uint8Array.from(texts, (_, index) => (analyses[index] ? 0 : 1));

  const send = (size: number): { indices: number[]; reply: Promise<Analysis[]> } | null => {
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
    const reply = source.analyse(indices.map((index) => texts[index] ?? ''));
    // If the caller gives up, no one awaits the last reply.
    reply.catch(() => {});
    return { indices, reply };
  };

  for (let batch = send(FIRST_BATCH); batch; ) {
    const { indices } = batch;
    const results = await batch.reply;
    // The worker gets on with the next batch while this one is painted.
    batch = send(Math.min(LARGEST_BATCH, indices.length * 2));
    indices.forEach((index, place) => {
      analyses[index] = results[place];
    });
    yield indices.length;
  }
}
