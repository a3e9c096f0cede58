import { EditorState } from '@codemirror/state';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { afterAccepting, afterTyping, outside } from '../../src/extension/draft/editor/settled.ts';

const TEXT = 'The pier is shut until Friday. It is old.';
const TICK = { start: 9, end: 29, as: 'checked' };
const wordsOf = (state, marks) => marks.map(({ start, end }) => state.sliceDoc(start, end));

function type(...steps) {
  let [state, result] = [EditorState.create({ doc: TEXT }), { settled: [TICK], cutting: null }];
  for (const changes of steps) {
    const change = state.update({ changes });
    [state, result] = [change.state, afterTyping(result.settled, change, result.cutting)];
  }
  return wordsOf(state, result.settled);
}

it('keeps a tick on the words that typing leaves, and off new ones', () => {
  expect(type({ from: 4, insert: 'old ' })).toEqual(['is shut until Friday']);
  expect(type({ from: 16, insert: ' and costs £2' })).toEqual(['is shut', ' until Friday']);
  expect(type({ from: 0, to: 30, insert: 'The pier is open.' })).toEqual([]);
});

it('moves a tick with a sentence that is cut and pasted', () => {
  expect(type({ from: 0, to: 31 }, { from: 10, insert: TEXT.slice(0, 31) })).toEqual(['is shut until Friday']);
});

it('spreads a tick over an accepted rewrite', () => {
  const { state, changes } = EditorState.create({ doc: TEXT }).update({
    changes: { from: 23, to: 29, insert: '8 March 2019' },
  });
  expect(wordsOf(state, afterAccepting([TICK], changes))).toEqual(['is shut until 8 March 2019']);
});

it('takes exactly the given spans out of a mark', () => {
  const span = fc.tuple(fc.nat(40), fc.nat(8)).map(([start, length]) => ({ start, end: start + length + 1 }));
  const covers = (spans, at) => spans.some(({ start, end }) => start <= at && at < end);
  const holds = (cuts) => {
    const parts = outside([TICK], cuts);
    for (let at = 0; at < 50; at++) expect(covers(parts, at)).toBe(covers([TICK], at) && !covers(cuts, at));
  };
  fc.assert(fc.property(fc.array(span, { maxLength: 5 }), holds), { seed: 1 });
});
