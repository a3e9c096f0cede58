import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createTempoWordNet, TEMPOWORDNET_FILE } from '../../src/lifetime/tempowordnet.ts';

const bytes = readFileSync(`models/${TEMPOWORDNET_FILE}`);
const { scores, cues } = createTempoWordNet(bytes);

describe('the shipped lexicon', () => {
  it("is under 1 MB and carries WordNet's notice", () => {
    expect(bytes.length).toBeLessThan(1_000_000);
    expect(JSON.parse(bytes.toString()).licence).toContain('Princeton University');
  });

  it.each([
    ['Yesterday', 'past'],
    ['ongoing', 'present'],
    ['predicted', 'future'],
    ['carnation', 'atemporal'],
    ['', 'atemporal'],
  ])('scores "%s" as %s', (text, orientation) => {
    expect(scores(text)[orientation]).toBeGreaterThan(0.5);
  });

  it('averages over the words', () => {
    expect(scores('ongoing carnation').present).toBeCloseTo(scores('ongoing').present / 2);
  });

  it.each([
    ['The former mayor is currently in Oslo.', ['former: past', 'currently: present']],
    ["Today's talk covers the UPCOMING release.", ['Today: present', 'UPCOMING: future']],
    ['İ 🙂 now', ['now: present']],
    ['She writes for USA Today.', []],
    ['Water is a clear liquid, first described long before the constructor knew it.', []],
  ])('finds the cues of "%s"', (text, expected) => {
    expect(cues(text).map(({ start, end, orientation }) => `${text.slice(start, end)}: ${orientation}`)).toEqual(
      expected,
    );
  });

  it('gives probabilities and ordered spans for any text', () => {
    const piece = fc.oneof(fc.constantFrom('now', 'soon', 'old', '__proto__'), fc.string({ unit: 'grapheme' }));
    const property = fc.property(fc.array(piece), (pieces) => {
      const text = pieces.join(' ');
      const chances = Object.values(scores(text));
      expect(Math.min(...chances)).toBeGreaterThanOrEqual(0);
      expect(chances.reduce((a, b) => a + b)).toBeCloseTo(1);
      const edges = [0, ...cues(text).flatMap(({ start, end }) => [start, end]), text.length];
      expect(edges).toEqual(edges.toSorted((a, b) => a - b));
    });
    fc.assert(property, { seed: 1 });
  });
});
