import fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyseInBatches } from '../../src/extension/content/check/batches.ts';

async function run(count, firstVisible, known = [], unsure = []) {
  const texts = Array.from({ length: count }, (_, index) => String(index));
  const analyses = texts.map((text, index) => (known[index] ? { text } : undefined));
  const sent = [];
  const analyse = async (batch, depth) => {
    sent.push(batch.map(Number));
    return batch.map((text) => (depth === 'glance' && unsure.includes(Number(text)) ? null : { text }));
  };
  let done = 0;
  for await (const size of analyseInBatches(texts, analyses, { analyse, firstVisible })) done += size;
  return { texts, analyses, sent, done };
}

test('glances over the page from the part in view, then goes back for what the screen left', async () => {
  const { sent, done } = await run(10, () => 7, [], [1, 5, 8]);
  expect(done).toBe(10);
  expect(sent).toEqual([[7, 8, 9, 0, 1, 2, 3, 4], [5, 6], [8, 1], [5]]);
});

test('however the user scrolls, each unknown sentence is sent once and lands in its place', async () => {
  const scrolls = fc.array(fc.nat(200), { minLength: 1 });
  const property = fc.asyncProperty(fc.nat(200), scrolls, fc.array(fc.boolean()), async (count, places, known) => {
    let turn = 0;
    const { texts, analyses, sent, done } = await run(count, () => places[turn++ % places.length], known);
    const unknown = texts.map(Number).filter((index) => !known[index]);
    expect(sent.flat().sort((a, b) => a - b)).toEqual(unknown);
    expect(done).toBe(unknown.length);
    expect(analyses).toEqual(texts.map((text) => ({ text })));
  });
  await fc.assert(property, { seed: 1 });
});

test('a failed batch fails the run', async () => {
  const source = { analyse: () => Promise.reject(new Error('No model')), firstVisible: () => 0 };
  await expect(analyseInBatches(['One.'], [], source).next()).rejects.toThrow('No model');
});
