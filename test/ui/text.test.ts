import fc from 'fast-check';
import { expect, test } from 'vitest';
import { segments } from '../../src/extension/ui/findings/segments.ts';

const text = fc.string({ unit: fc.constantFrom('a', 'b', ' '), maxLength: 20 });
const spans = fc.array(fc.tuple(fc.nat(20), fc.nat(5)).map(([start, length]) => ({ start, end: start + length + 1 })));

test('marking text neither loses nor repeats any of it, however the marks overlap', () => {
  const property = fc.property(text, spans, (whole, marks) => {
    const parts = segments(whole, marks).map((part) => part.text);
    expect(parts.join('')).toBe(whole);
  });
  fc.assert(property, { seed: 1 });
});
