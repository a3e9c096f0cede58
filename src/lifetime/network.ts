import * as ort from 'onnxruntime-web/wasm';

/** Seven lifetime logits, then four orientation logits. */
export type Logits = number[];
export type Network = (ids: number[]) => Promise<Logits>;

export async function createNetwork(model: Uint8Array): Promise<Network> {
  // A service worker can't start threads.
  ort.env.wasm.numThreads = 1;
  const session = await ort.InferenceSession.create(model);
  // One sentence a run: int8 scales are set for each run, so a batch would make results depend on their neighbours.
  return async (ids) => {
    const { logits } = await session.run({ ids: new ort.Tensor('int32', ids, [1, ids.length]) });
    return Array.from(logits?.data as Float32Array);
  };
}
