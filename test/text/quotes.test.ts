import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readText } from '../../src/page/text.ts';
import { findQuotations, quotedAt } from '../../src/text/quotes.ts';

const quotations = (text: string) => findQuotations(text).map(({ start, end }) => text.slice(start, end));

/** The numbers in a text that lie inside a quotation. */
function quotedNumbers(text: string) {
  return readText(text).page.sentences.flatMap(({ text, quoted = false }) =>
    [...text.matchAll(/\d/g)].filter(({ index }) => quotedAt(text, quoted)(index)).map(Number),
  );
}

describe('quotations in a paragraph', () => {
  it.each([
    ['“We shut it,” she said, "for good."', ['“We shut it,”', '"for good."']],
    ["``We shut it,'' she said.", ["``We shut it,''"]],
    ['``We shut it," she said.', ['``We shut it,"']],
    ['« We shut it », she said.', ['« We shut it »']],
    ['‘We don’t know,’ she said.', ['‘We don’t know,’']],
    ["'The players' union met,' he said.", ["'The players' union met,'"]],
    ["The 'big plans' failed and the 'small ones' too.", ["'big plans'", "'small ones'"]],
    ['"He said "no" to it," she said.', ['"He said "no" to it,"']],
    ["Wait 'til you see the '90s rock 'n' roll.", []],
    ['The 12" record is the players’ own.', []],
    ['"...and so it shut," he said.', ['"...and so it shut,"']],
    ['It shutâ€”for goodâ€“in May.', []],
    ['It shut,” she said.', ['It shut,”']],
  ])('%s', (text, expected) => {
    expect(quotations(text)).toEqual(expected);
  });

  it('gives ordered spans inside any text', () => {
    const texts = fc
      .array(fc.constantFrom('"', "'", '“', '”', '``', ' ', 'a', 's', 'B', '.'))
      .map((bits) => bits.join(''));
    fc.assert(
      fc.property(texts, (text) => {
        const edges = [0, ...findQuotations(text).flatMap(({ start, end }) => [start, end]), text.length];
        expect(edges).toEqual(edges.toSorted((a, b) => a - b));
      }),
      { seed: 1 },
    );
  });
});

describe('quotations over sentences and paragraphs', () => {
  it.each([
    ['“It is 1. It is 2,” she said of 3. It is 4.', [1, 2]],
    ["Wait 'til you see 1. It is 2.", []],
    ["He was 'avin a go at 1. It is 2.", [1]],
    ['She said: “It is 1.\n\n“It is 2.”\n\nIt is 3.', [1, 2]],
    ['She said: “It is 1.\n\nIt is 2.\n\nIt is the “big” 3.\n\nIt is 4.” It is 5.', [1, 2, 3, 4]],
    ['She said: “It is 1.\n\nIt is 2.', [1, 2]],
    ['She said: “It is 1.\n\nWe saw 2.\n\nIt is 3.\n\nIt is 4.\n\nIt is 5.', [1, 2]],
    ['She said: “It is 1.\n\nHe saw 2 and said “it is 3”.\n\nIt is 4.', [1, 3]],
  ])('%j', (text, expected) => {
    expect(quotedNumbers(text)).toEqual(expected);
  });
});
