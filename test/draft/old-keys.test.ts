import { expect, it } from 'vitest';
import { placeOldKeys } from '../../src/extension/draft/storing/old-keys.ts';

/** In each sentence, `[words|new words]` is a date and what today's engine would make of it. */
function place(keys: string[], ...marked: string[]) {
  const [sentences, rewrites] = [[], []];
  let whole = '';
  for (const source of marked) {
    const sentence = { text: '', times: [], rewrites: [], suggestions: [] };
    for (const [, plain, words, replacement] of source.matchAll(/([^[]+)|\[(.*?)\|(.*?)\]/g)) {
      const start = sentence.text.length;
      sentence.text += plain ?? words;
      if (plain) continue;
      const edit = { start, end: sentence.text.length, replacement };
      sentence.times.push(edit);
      sentence.rewrites.push(edit);
      rewrites.push({ sentence, edit, span: { start: whole.length + start, end: whole.length + edit.end } });
    }
    sentence.span = { start: whole.length, end: whole.length + sentence.text.length };
    sentences.push(sentence);
    whole += `${sentence.text} `;
  }
  const marks = placeOldKeys(keys, { sentences, rewrites, questions: [] });
  return marks.map(({ start, end, as }) => `${as} ${whole.slice(start, end)}`);
}

it('places a tick on its sentence, and on none that only holds its words', () => {
  expect(place(['It is shut.'], 'He said it is shut.', 'It is shut.')).toEqual(['checked It is shut.']);
});

it('places a tick whose sentence is now two, or has lost its footnote mark', () => {
  expect(place(['Pier shut The pier is closed.'], 'Pier shut', 'The pier is closed.')).toEqual([
    'checked Pier shut',
    'checked The pier is closed.',
  ]);
  expect(place(['It has 40 staff.[2]'], 'It has 40 staff.')).toEqual(['checked It has 40 staff.']);
});

it('places a skip though the wording has changed, on its own date alone', () => {
  const key = 'on 5 March 2019\nShe said on 5 March 2019 that it reopens in April 2019.';
  expect(place([key], 'She said [Tuesday|on March 5, 2019,] that it reopens [next month|in April].')).toEqual([
    'skipped Tuesday',
  ]);
});

it('places a skip of a rewrite that moved words', () => {
  const key = 'As of March 2019, the mill\nAs of March 2019, the mill has 40 staff.';
  expect(place([key], 'The mill [currently|then] has 40 staff.')).toEqual(['skipped currently']);
});

it('places a skip of an added year', () => {
  expect(place([' 2018\nShe resigned in November 2018.'], 'She resigned in [November|November 2018].')).toEqual([
    'skipped November',
  ]);
});

it('tells near twins apart, and a skip from one that was accepted', () => {
  const twins = [
    'The mill closed in 2018.',
    'The mill closed [last month|in February 2019].',
    'The mill closed [last year|in 2018].',
  ];
  expect(place(['in 2018\nThe mill closed in 2018.'], ...twins)).toEqual(['skipped last year']);
});

it('drops the keys of sentences that are gone', () => {
  expect(place(['It was here.', 'in 2018\nThe mill closed in 2018.'], 'The ferry sank [last year|in 2018].')).toEqual(
    [],
  );
});
