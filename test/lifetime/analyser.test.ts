import { readFile } from 'node:fs/promises';
import { expect, it } from 'vitest';
import { createAnalyser } from '../../src/engine/analyser.ts';
import { checkPage } from '../../src/engine/check.ts';
import { readText } from '../../src/page/text.ts';
import reference from './fixtures/reference.json';

const load = (file) => readFile(`models/${file}`);
const texts = reference.map(({ text }) => text);

async function analyseAll(list) {
  const analyser = createAnalyser(load);
  const results = {};
  for (const text of list) results[text] = await analyser.analyse(text);
  return results;
}

it('gives a sentence the same result in any order', async () => {
  expect(await analyseAll(texts.toReversed())).toEqual(await analyseAll(texts));
});

it('gives results that survive JSON, as messages must', async () => {
  const results = await analyseAll(texts);
  expect(JSON.parse(JSON.stringify(results))).toEqual(results);
});

it('loads the encoder only for a sentence that the screen is unsure of', async () => {
  const loaded = [];
  const analyser = createAnalyser((file) => loaded.push(file) && load(file));
  await analyser.analyse('The quay was rebuilt in 1894 after a storm.');
  expect(loaded).toContain('screen.onnx');
  expect(loaded).not.toContain('encoder.onnx');
});

it('gives at a glance either the final analysis or none', async () => {
  const [analyser, final] = [createAnalyser(load), await analyseAll(texts)];
  const settled = [];
  for (const text of texts) if (await analyser.glance(text)) settled.push(text);
  expect(settled.length).toBeGreaterThan(0);
  for (const text of settled) expect(await analyser.glance(text)).toEqual(final[text]);
});

it('tries again after a model fails to load', async () => {
  let isBroken = true;
  const analyser = createAnalyser((file) => (isBroken ? Promise.reject(new Error('No disk')) : load(file)));
  await expect(analyser.analyse(texts[0])).rejects.toThrow('No disk');
  isBroken = false;
  expect((await analyser.analyse(texts[0])).logits).toHaveLength(23);
});

it.each([
  ['Rescuers are still searching for two missing climbers.', '2019-06-01', 'expired'],
  ['Tom Reyes is the chief executive of the ferry company.', '2019-06-01', 'current'],
  ['Tom Reyes is the chief executive of the ferry company.', '2031-01-01', 'expired'],
  ['Basalt forms when lava cools quickly.', '2031-01-01', 'lasting'],
  ['The method returns the current position of the cursor.', '2031-01-01', 'lasting'],
])('%s is, on %s, %s', async (text, today, verdict) => {
  const report = await checkPage(readText(text).page, createAnalyser(load), { today, published: '2019-03-06' });
  expect(report.sentences[0].verdict).toBe(verdict);
});
