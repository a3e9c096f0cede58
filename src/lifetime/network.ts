import * as ort from 'onnxruntime-web/wasm';
import type { Tokens } from './tokeniser.ts';

/** Seven lifetime logits, then four orientation logits. */
export type Logits = number[];
export type Network = (tokens: Tokens) => Promise<Logits>;

export async function createNetwork(model: Uint8Array): Promise<Network> {
  // A service worker can't start threads.
  ort.env.wasm.numThreads = 1;
  const session = await ort.InferenceSession.create(model);
  const row = (values: number[]): ort.Tensor => new ort.Tensor('int32', values, [1, values.length]);
  // One sentence a run: int8 scales are set for each run, so a batch would make results depend on their neighbours.
  return async ({ ids, cases }) => {
    const { logits } = await session.run({ ids: row(ids), cases: row(cases) });
    return Array.from(logits?.data as Float32Array);
  };
}
