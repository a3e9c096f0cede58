import fc from 'fast-check';
import { expect, test } from 'vitest';
import { carryOver } from '../../src/extension/draft/edits.ts';
import { History } from '../../src/extension/draft/history.ts';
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

test('a mark that outlives an edit is on the same words', () => {
  const property = fc.property(text, text, text, text, spans, (head, old, fresh, tail, all) => {
    const [before, after] = [head + old + tail, head + fresh + tail];
    const marks = all
      .filter(({ end }) => end <= before.length)
      .map((span) => ({ ...span, words: before.slice(span.start, span.end) }));
    for (const { start, end, words } of carryOver(marks, before, after)) expect(after.slice(start, end)).toBe(words);
  });
  fc.assert(property, { seed: 1 });
  expect(carryOver([{ start: 4, end: 7 }], 'one two', 'one, two')).toEqual([{ start: 5, end: 8 }]);
});

test('a run of typing is undone in one step, and a pause or a rewrite starts another', () => {
  const history = new History('');
  for (const [state, typedAt] of [['a', 0], ['ab', 200], ['abc', 5000], ['rewritten'], ['rewritten!', 5100]]) {
    history.push(state, typedAt);
  }
  const undone = [];
  while (history.canUndo) {
    history.undo();
    undone.push(history.present);
  }
  expect(undone).toEqual(['rewritten', 'abc', 'ab', '']);
});
