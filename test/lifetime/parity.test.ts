import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { loadNetwork } from '../../src/lifetime/network.ts';
import { chancesOf } from '../../src/lifetime/outputs.ts';
import { createTokeniser } from '../../src/lifetime/tokeniser.ts';
import reference from './fixtures/reference.json';

const vocabulary = readFileSync('models/vocabulary.txt', 'utf8');
const tokenise = createTokeniser(vocabulary);

describe('the tokeniser', () => {
  it.each(reference)("agrees with Hugging Face's on: $text", ({ text, ids }) => {
    expect(tokenise(text).ids).toEqual(ids);
  });

  it('ignores letter case and typography', () => {
    expect(tokenise('“IT’S\u00a0of\u00adfi\u200bcial” — ﬁne…').ids).toEqual(
      tokenise('"It\'s official" -- fine...').ids,
    );
  });

  it('gives any text ids that the models accept', () => {
    const size = vocabulary.split('\n').length;
    fc.assert(
      fc.property(fc.string({ unit: 'binary', maxLength: 400, size: 'max' }), (text) => {
        const { ids, words } = tokenise(text);
        expect(words).toHaveLength(ids.length);
        expect(ids.length).toBeLessThanOrEqual(96);
        expect(ids.every((id) => id > 0 && id < size)).toBe(true);
      }),
      { seed: 1 },
    );
  });
});

it.each(['screen', 'encoder'])('the int8 %s agrees with the trained model', async (name) => {
  const network = await loadNetwork(name, async (file) => readFileSync(`models/${file}`));
  const worst = [];
  for (const row of reference) {
    const { sentence } = await network(tokenise(row.text).ids);
    const chances = Object.values(chancesOf([...sentence])).flatMap(Object.values);
    const gaps = chances.map((chance, index) => Math.abs(chance - row[name][index]));
    worst.push(Math.max(...gaps));
  }
  expect(Math.max(...worst)).toBeLessThan(0.12);
  expect(worst.reduce((sum, gap) => sum + gap) / worst.length).toBeLessThan(0.03);
});
