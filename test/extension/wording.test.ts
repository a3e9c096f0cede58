import { expect, test } from 'vitest';
import { countKinds, distinctNotes } from '../../src/extension/claims.ts';
import { IDLE } from '../../src/extension/state.ts';
import { summarise } from '../../src/extension/wording.ts';

const claim = (kind, note = 'A note.', main = true) => ({ kind, note, main, due: true });
const finding = (verdict, claims, dismissed = false) => ({ verdict, claims, dismissed, rewrites: [], suggestions: [] });
const page = { dates: { written: { date: '2019-03-06' } } };
const aside = claim('price', 'A price.', false);

test.each([
  ['Nothing looks out of date.', []],
  ['Nothing else looks out of date.', [finding('expired', [claim('plan')], true)]],
  ['2 sentences have details to update.', [finding('lasting', [aside]), finding('current', [aside])]],
  ['1 sentence is probably out of date.', [finding('lasting', [aside]), finding('expired', [claim('plan')])]],
])('the headline “%s” agrees with the lists under it', (headline, findings) => {
  expect(summarise({ ...IDLE, status: 'done', page, findings })).toBe(headline);
});

test('a note that two claims share is given once', () => {
  const [first, second, other] = [claim('figure'), claim('figure'), claim('price', 'A price.')];
  expect(distinctNotes([first, second, other])).toEqual([first, other]);
});

test('kinds come in one order, whether the sentences are ranked or not', () => {
  const sentences = ['record', 'plan', 'figure', 'plan'].map((kind) => finding('expired', [claim(kind)]));
  expect(countKinds(sentences).map(([kind]) => kind)).toEqual(['plan', 'figure', 'record']);
  expect(countKinds(sentences.toReversed())).toEqual(countKinds(sentences));
});
