// Stands in for the classifier in the baseline build: all-MiniLM-L6-v2 int8 and compromise on every sentence.
import nlp from 'compromise/two';
import * as ort from 'onnxruntime-web/wasm';
import { lazy } from '../src/lazy.ts';
import type { Classifier } from '../src/lifetime/classifier.ts';
import type { ModelLoader } from '../src/lifetime/network.ts';
import type { Prediction } from '../src/lifetime/outputs.ts';
import { createTokeniser } from '../src/lifetime/tokeniser.ts';

/** The stock model has no trained head, so it answers with the product's predictions and both builds highlight alike. */
export function createClassifier(load: ModelLoader): Classifier {
  const text = async (file: string): Promise<string> => new TextDecoder().decode(await load(file));
  ort.env.wasm.numThreads = 1;
  const ready = lazy(() =>
    Promise.all([
      load('plain.onnx').then((model) => ort.InferenceSession.create(model)),
      text('vocabulary.txt').then(createTokeniser),
      text('predictions.json').then((json): Record<string, Prediction> => JSON.parse(json)),
    ]),
  );
  const row = (values: number[]): ort.Tensor => new ort.Tensor('int64', values.map(BigInt), [1, values.length]);

  const study = async (sentence: string): Promise<Prediction> => {
    const [session, tokenise, predictions] = await ready();
    const { ids } = tokenise(sentence);
    nlp(sentence);
    await session.run({
      input_ids: row(ids),
      attention_mask: row(ids.map(() => 1)),
      token_type_ids: row(ids.map(() => 0)),
    });
    return predictions[sentence] ?? { logits: new Array(23).fill(0), candidates: [] };
  };
  // It has no screen, so every sentence goes the encoder's way, in the encoder's small batches.
  return { glance: () => ready().then(() => null), study };
}
