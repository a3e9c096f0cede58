import { expect, it } from 'vitest';
import { excerptOf, titleOf } from '../../src/extension/draft/storing/titles.ts';

it.each([
  ['---\ntitle: "Pier shut"\ndate: 2019-03-06\n---\nIt is shut.', 'Pier shut'],
  ['+++\ndate = 2019-03-06\n+++\n\n# Pier shut\nIt is shut.', 'Pier shut'],
  [
    'The harbour trust said in its yearly report to the town council that it is shut.',
    'The harbour trust said in its yearly report to the town…',
  ],
  [' \n', 'Untitled'],
])('names %j', (text, title) => expect(titleOf(text)).toBe(title));

it('shows where two versions of a story part ways', () => {
  const opening = `Pier shut\n${'The pier was built in 1911. '.repeat(20)}`;
  const versions = [`${opening}It reopens in May.`, `${opening}It will be pulled down.`];
  expect(versions.map((text) => excerptOf(text, versions))).toEqual([
    '…was built in 1911. It reopens in May.',
    '…was built in 1911. It will be pulled down.',
  ]);
});
