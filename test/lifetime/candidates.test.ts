import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { CLAIM_KINDS } from '../../src/claims/kinds/index.ts';
import { findCandidates } from '../../src/lifetime/candidates.ts';
import { createTokeniser } from '../../src/lifetime/tokeniser.ts';

const tokenise = createTokeniser(readFileSync('models/vocabulary.txt', 'utf8'));

/** The words found when a network is sure that the pieces of `claim` are of one kind. */
function found(text, claim, kind) {
  const { words } = tokenise(text);
  const [start, end] = [text.indexOf(claim), text.indexOf(claim) + claim.length];
  const logits = words.flatMap((word) => {
    const chosen = word.start < end && word.end > start ? kind : 'none';
    return ['none', ...CLAIM_KINDS, 'first'].map((name) => (name === chosen ? 9 : 0));
  });
  return findCandidates(text, words, Float32Array.from(logits)).map((one) => [
    text.slice(one.start, one.end),
    one.kind,
  ]);
}

it.each([
  ['A ticket costs ($6.99), they say.', '$6', 'price', '$6.99'],
  ['Lee, 54, agreed.', ', 54,', 'age', '54'],
  ['Beds cost from $700 at the shop.', 'from $700 at the', 'price', 'from $700'],
  ['Rates—now 4.5%—may fall.', '4.5%', 'figure', '4.5%'],
  ['The “30-year-old” bridge held.', '30-year', 'age', '30-year-old'],
])('gives whole words without the marks around them: %s', (text, pieces, kind, words) => {
  expect(found(text, pieces, kind)).toEqual([[words, kind]]);
});

it('gives up to three runs of up to eight words that never overlap, for any text and answers', () => {
  const word = fc.oneof(fc.constantFrom('the', '$5', '-', '(a)', 'x—y', '½', '港'), fc.string({ unit: 'grapheme' }));
  const logits = fc.array(fc.float({ min: -6, max: 6, noNaN: true }), { minLength: 1, maxLength: 40 });
  fc.assert(
    fc.property(fc.array(word, { maxLength: 120, size: 'max' }), logits, (parts, some) => {
      const text = parts.join(' ');
      const { words } = tokenise(text);
      const answers = Float32Array.from({ length: 12 * words.length }, (_, index) => some[index % some.length]);
      const runs = findCandidates(text, words, answers).sort((a, b) => a.start - b.start);
      expect(runs.length).toBeLessThanOrEqual(3);
      for (const [index, { start, end, chance }] of runs.entries()) {
        expect(start).toBeGreaterThanOrEqual(runs[index - 1]?.end ?? 0);
        expect(text.slice(start, end).split(/\s+/).length).toBeLessThanOrEqual(8);
        expect(end > start && chance >= 0 && chance <= 1.000001).toBe(true);
      }
    }),
    { seed: 3 },
  );
});
