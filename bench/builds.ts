import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { build, type Plugin } from 'vite';
import { createClassifier } from '../src/lifetime/classifier.ts';
import type { Prediction } from '../src/lifetime/outputs.ts';
import { workPath } from '../training/data.ts';

const PLAIN_MODEL = 'https://huggingface.co/Xenova/all-MiniLM-L6-v2/resolve/main/onnx/model_quantized.onnx';

export interface Build {
  extension: string;
  command: string;
}

const plainClassifier: Plugin = {
  name: 'plain-classifier',
  enforce: 'pre',
  resolveId: (source) => (source.endsWith('/lifetime/classifier.ts') ? resolve('bench/plain-classifier.ts') : null),
};

async function buildInto(folder: string, plugins: Plugin[]): Promise<Build> {
  const dist = resolve(folder, 'dist');
  process.env.BEST_BEFORE_DIST = dist;
  await build({ mode: 'chrome', plugins, logLevel: 'error' });
  await build({ configFile: 'vite.cli.config.ts', plugins, logLevel: 'error', build: { outDir: `${dist}/cli` } });
  cpSync('models', `${folder}/models`, { recursive: true });
  return { extension: `${dist}/chrome`, command: `${dist}/cli/main.js` };
}

export function buildProduct(): Promise<Build> {
  return buildInto(workPath('bench/product'), []);
}

/** The product with only its classifier replaced. `highlighted` are the sentences whose verdicts are waited for. */
export async function buildPlain(highlighted: readonly string[]): Promise<Build> {
  const model = workPath('bench/plain.onnx');
  if (!existsSync(model)) {
    const response = await fetch(PLAIN_MODEL);
    if (!response.ok) throw new Error(`${PLAIN_MODEL} answered ${response.status}.`);
    writeFileSync(model, new Uint8Array(await response.arrayBuffer()));
  }
  const { glance, study } = createClassifier((file) => readFile(`models/${file}`));
  const predictions: Record<string, Prediction> = {};
  for (const text of highlighted) predictions[text] = (await glance(text)) ?? (await study(text));

  const folder = workPath('bench/plain');
  const built = await buildInto(folder, [plainClassifier]);
  for (const models of [`${folder}/models`, `${built.extension}/models`]) {
    cpSync(model, `${models}/plain.onnx`);
    writeFileSync(`${models}/predictions.json`, JSON.stringify(predictions));
  }
  return built;
}
