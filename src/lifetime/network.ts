import * as ort from 'onnxruntime-web/wasm';
import { lazy } from '../lazy.ts';

/** Logits for the sentence, and for each of its pieces in turn. */
export type Network = (ids: number[]) => Promise<Record<'sentence' | 'pieces', Float32Array>>;

/** Gives the bytes of a file in models/. */
export type ModelLoader = (file: string) => Promise<Uint8Array>;

/** The runtime has no call that only starts it, so it is given an empty graph. Any real failure comes again. */
const startRuntime = lazy(async (): Promise<void> => {
  // A service worker can't start threads.
  ort.env.wasm.numThreads = 1;
  await ort.InferenceSession.create(new Uint8Array()).catch(() => {});
});

export async function loadNetwork(name: 'screen' | 'encoder', load: ModelLoader): Promise<Network> {
  const path = `${name}.weights`;
  const [, graph, data] = await Promise.all([startRuntime(), load(`${name}.onnx`), load(path)]);
  const session = await ort.InferenceSession.create(graph, {
    externalData: [{ path, data }],
    // The graph was optimised when it was exported.
    graphOptimizationLevel: 'disabled',
  });
  // One sentence a run: int8 scales are set for each run, so a batch would make results depend on their neighbours.
  return async (ids) => {
    const { sentence, pieces } = await session.run({ ids: new ort.Tensor('int32', ids, [1, ids.length]) });
    return { sentence: sentence?.data as Float32Array, pieces: pieces?.data as Float32Array };
  };
}
