import { expect, it } from 'vitest';
import { refuseEarly } from '../../src/formats/reading/early-refusal.ts';
import { read } from './helpers.ts';

const elevenMegabytes = (head, row) => head + row.repeat(11e6 / row.length);

it.each([
  ['a table', '| A | B |\n|-|-|\n', '| Row | some words |\n'],
  ['a table with markup', '| A | B |\n|-|-|\n', '| [Row](x) | **words** |\n'],
  ['a list', '', '- Some words\n'],
])(
  'refuses 11 MB of %s from its first quarter',
  async (_, head, row) => {
    const source = elevenMegabytes(head, row);
    const refusal = refuseEarly(source, (opening) => {
      expect(opening.length).toBeLessThan(source.length / 4);
      return read('a.md', opening);
    });
    await expect(refusal).rejects.toThrow(/50,000 sentences/);
  },
  60_000,
);

it('reads less than the source again when its stops end no sentences', async () => {
  const source = elevenMegabytes('```\n', 'a. b\n');
  let total = 0;
  await refuseEarly(source, ({ length }) => (total += length));
  expect(total).toBeGreaterThan(0);
  expect(total).toBeLessThan(source.length);
});
