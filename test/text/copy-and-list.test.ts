import fc from 'fast-check';
import { expect, it } from 'vitest';
import { compactCopy } from '../../src/text/copy.ts';
import { joinWithAnd } from '../../src/text/list.ts';

it('copies any text exactly, half a surrogate pair included', () => {
  const unit = fc.integer({ min: 0, max: 0xffff }).map((code) => String.fromCharCode(code));
  fc.assert(
    fc.property(fc.string({ unit }), (text) => compactCopy(text) === text),
    { seed: 1 },
  );
});

it.each([[[]], [['a']], [['a', 'b']], [['a', 'b', 'c', 'd']]])('lists %j as British English does', (items) => {
  expect(joinWithAnd(items)).toBe(new Intl.ListFormat('en-GB').format(items));
});
