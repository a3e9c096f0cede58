// Builds the product, and the plain build that it is timed against.
import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build, type Plugin } from 'vite';
import type { BrowserName } from '../scripts/paths.ts';
import type { Prediction } from '../src/lifetime/outputs.ts';
import { workPath } from '../training/data.ts';

const PLAIN_MODEL = 'https://huggingface.co/Xenova/all-MiniLM-L6-v2/resolve/main/onnx/model_quantized.onnx';

export type Target = BrowserName | 'cli';

/** Builds one target, and gives its folder. */
export type Builder = (target: Target) => Promise<string>;

const plainClassifier: Plugin = {
  name: 'plain-classifier',
  enforce: 'pre',
  resolveId: (source) => (source.endsWith('/lifetime/classifier.ts') ? resolve('bench/plain-classifier.ts') : null),
};

/** Each target is built once. `addModels` is given each folder that a build reads its models from. */
function createBuilder(name: string, plugins: Plugin[], addModels?: (folder: string) => Promise<void>): Builder {
  const dist = resolve(workPath(`bench/${name}`), 'dist');
  const built = new Set<Target>();
  return async (target) => {
    const outDir = `${dist}/${target}`;
    if (built.has(target)) return outDir;
    built.add(target);
    process.env.BEST_BEFORE_DIST = dist;
    const config = target === 'cli' ? { configFile: 'vite.cli.config.ts', build: { outDir } } : { mode: target };
    await build({ ...config, plugins, logLevel: 'error' });
    const models = resolve(outDir, target === 'cli' ? '../../models' : 'models');
    if (target === 'cli') cpSync('models', models, { recursive: true });
    await addModels?.(models);
    return outDir;
  };
}

export const buildProduct = createBuilder('product', []);

/** The product with only its classifier replaced. It answers with `predictions`, so both builds highlight alike. */
export function plainBuilder(predictions: Record<string, Prediction>): Builder {
  return createBuilder('plain', [plainClassifier], async (models) => {
    const model = workPath('bench/plain.onnx');
    if (!existsSync(model)) {
      const response = await fetch(PLAIN_MODEL);
      if (!response.ok) throw new Error(`${PLAIN_MODEL} answered ${response.status}.`);
      writeFileSync(model, new Uint8Array(await response.arrayBuffer()));
    }
    cpSync(model, `${models}/plain.onnx`);
    // The worker fetches these ahead, and the baseline should not pay for what it doesn't use.
    for (const file of ['encoder.onnx', 'encoder.weights']) writeFileSync(`${models}/${file}`, '');
    writeFileSync(`${models}/predictions.json`, JSON.stringify(predictions));
  });
}
