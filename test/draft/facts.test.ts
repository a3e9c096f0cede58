import { expect, it } from 'vitest';
import { listFacts, wordsAbout } from '../../src/engine/facts.ts';
import { notesOn } from '../../src/formats/export/notes.ts';

function sentence(index: number, text: string, words: string, kind: string, more = {}) {
  const start = text.indexOf(words);
  const claims = [{ start, end: start + words.length, kind, note: 'From 2019.', due: true }];
  return { index, text, claims, verdict: 'expired', priority: 0.5, writtenOn: '2019', ...more };
}

it('lists a repeated sentence once, unless it was written at another time', () => {
  const shut = (index, more?) => sentence(index, 'The pier is shut.', 'is shut', 'status', more);
  const facts = listFacts([shut(0), shut(1, { writtenOn: '2020' }), shut(2)]);
  expect(facts.map(({ mentions }) => mentions.map((one) => one.sentence.index))).toEqual([[0, 2], [1]]);
});

it('gives a person one comment, on the first mention, that names each thing to check once', () => {
  const facts = listFacts([
    sentence(0, 'Mayor Ann Lee spoke.', 'Mayor', 'post'),
    sentence(1, 'Lee, 54, left.', '54', 'age', { priority: 0.9 }),
    sentence(2, 'Mayor Lee waved.', 'Mayor', 'post'),
  ]);
  const place = (index, { start, end }) => ({ start: index * 100 + start, end: index * 100 + end });
  expect(notesOn([...facts, { mentions: [] }], { place })).toEqual([
    { start: 0, end: 5, text: 'Re-check: Role “Mayor”: From 2019.\nAge “54”: From 2019.' },
  ]);
});

it.each([
  ['It is[ now] shut.', 'now'],
  ['It shut [last year ]too.', 'last year'],
  ['It shut in May[].', 'May'],
  ['It shut []today.', 'shut'],
  ['[]Today it shut.', 'Today'],
])('the edit in “%s” is about “%s”', (marked, words) => {
  const text = marked.replace(/[[\]]/g, '');
  const { start, end } = wordsAbout(text, { start: marked.indexOf('['), end: marked.indexOf(']') - 1 });
  expect(text.slice(start, end)).toBe(words);
});
