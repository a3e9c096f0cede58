import fc from 'fast-check';
import { expect, it } from 'vitest';
import { edit } from './edit.ts';

const WORDS =
  `it has closed will open said currently now today tomorrow last next this year week month Friday Monday's March 8
  2019 ago three and on in since for the early “ ” ' . , - ( ) 9 a.m. night winter Christmas recently İ 😀`.split(
    /\s+/,
  );
const texts = fc.array(fc.constantFrom(...WORDS), { maxLength: 25, size: 'max' }).map((words) => words.join(' '));
const anchors = fc.constantFrom('2019-03-06', '2020-02-29', '2023-01-01', '2019-12-31', '2019-03', '2019', null);

it('gives whole edits that never overlap, and none that is safe without a date', () => {
  fc.assert(
    fc.property(texts, anchors, (text, on) => {
      const { rewrites, suggestions } = edit(text, { on });
      const spans = [...rewrites, ...suggestions].sort((a, b) => a.start - b.start);
      const edges = [0, ...spans.flatMap(({ start, end }) => [start, end]), text.length];
      expect(edges).toEqual(edges.toSorted((a, b) => a - b));
      expect(JSON.stringify(spans)).not.toMatch(/NaN|undefined|null|Invalid/);
      if (on === null) expect(rewrites).toEqual([]);
    }),
    { seed: 1, numRuns: 500 },
  );
});

it('leaves no date of a very long sentence unlisted', () => {
  const { rewrites, suggestions } = edit('it shut last year and '.repeat(500));
  expect(rewrites.length + suggestions.length).toBe(500);
});
