import { GFM, parser } from '@lezer/markdown';
import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { toCsv, toJson, toMarkdown } from '../../src/formats/export/index.ts';
import { pageLink, sentenceLink } from '../../src/formats/export/link.ts';

const sentence = (text: string, more = {}) => ({
  text,
  verdict: 'expired',
  confidence: 0.951,
  reason: 'Friday has passed.',
  writtenOn: '2019-03-06',
  writtenBasis: 'exact',
  expiresOn: '2019-03-08',
  claims: [],
  priority: 0.5,
  rewrites: [],
  suggestions: [],
  ...more,
});
const report = (sentences: object[], more = {}) => ({
  url: 'https://example.org/news',
  title: 'Roads',
  today: '2027-01-02',
  dates: { written: { date: '2019-03-06', basis: 'exact' } },
  sentences,
  ...more,
});
const sample = report([
  sentence('It is shut until Friday.'),
  sentence('Water is wet.', { verdict: 'lasting' }),
  sentence('It opened last year.', { verdict: 'lasting', rewrites: [{ start: 10, end: 19, replacement: 'in 2018' }] }),
]);
const rowsOf = (csv: string, delimiter = ',') => Papa.parse(csv, { delimiter, skipEmptyLines: true }).data;

describe('exports', () => {
  it('lists facts and dates in Markdown', () => {
    expect(toMarkdown(sample)).toBe(`# [Roads](https://example.org/news)

Written 6 March 2019; checked for 2 January 2027.

## Facts to re-check

- [ ] It is shut until Friday. ([show](https://example.org/news#:~:text=It%20is%20shut%20until%20Friday))
  - **probably out of date**: Friday has passed.

## Dates to reword

- [ ] It opened last year. ([show](https://example.org/news#:~:text=It%20opened%20last%20year))
  - **reworded**: It opened in 2018.
`);
  });

  it('gives both readings of an ambiguous date', () => {
    const dates = { written: { date: '2019-04-03', basis: 'bound' }, ambiguous: ['2019-04-03', '2019-03-04'] };
    expect(toMarkdown(report([], { dates }))).toContain('Written 3 April 2019 or 4 March 2019;');
  });

  it('gives each finding a row of CSV', () => {
    expect(Papa.parse(toCsv(sample), { header: true, skipEmptyLines: true }).data).toMatchObject([
      { document: 'Roads', verdict: 'expired', confidence: '0.95', expires_on: '2019-03-08', reworded: '' },
      { sentence: 'It opened last year.', reworded: 'It opened in 2018.', link: expect.stringContaining('#:~:text=') },
    ]);
  });

  it('keeps every sentence in JSON, and links the findings', () => {
    expect(JSON.parse(toJson(sample)).sentences.map(({ link }) => Boolean(link))).toEqual([true, false, true]);
  });
});

describe('a link to a sentence', () => {
  it.each([
    [
      'https://a.org/',
      'The dam is nearly full, and rising (fast) at mid-week.',
      'https://a.org/#:~:text=The%20dam%20is%20nearly%20full%2C,at%20mid%2Dweek',
    ],
    ['https://me:secret@a.org/#/docs:~:text=old', 'R&D ends.', 'https://a.org/#/docs:~:text=R%26D%20ends'],
    [
      'https://a.org/Mercury_(planet)',
      'It \ud83d is hot.',
      'https://a.org/Mercury_%28planet%29#:~:text=It%20%EF%BF%BD%20is%20hot',
    ],
    ['javascript:alert(1)', 'It is shut.', null],
    ['not an address', 'It is shut.', null],
  ])('on %s', (url, text, expected) => {
    expect(sentenceLink(pageLink(url), text)).toBe(expected);
  });
});

describe('text stays text', () => {
  const pieces = [
    '=SUM(A1)',
    '+1',
    '-2',
    '@me',
    '<img src=x>',
    '[a](b)',
    '![a](b)',
    '{{Delete}}',
    '[[Page]]',
    '**',
    '`',
    '_a_',
    '#',
    '1.',
    '>',
    '&lt;',
    '|',
    '~~',
    '\\',
    '"',
    ',',
    ';',
    ' ',
    '\t',
    '\n',
    '\r',
    '\x1b[2J',
    '\x9b',
    '\u202e',
    '\u2066',
    '\u2028',
    'word',
  ];
  const holds = (assertion: (hostile: ReturnType<typeof report>, text: string) => void) =>
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 6 }), (parts) => {
        const text = parts.join('');
        const rewrites = [{ start: 0, end: 0, replacement: '' }];
        assertion(report([sentence(text, { reason: text, rewrites })], { title: text, url: null }), text);
      }),
      { seed: 1, numRuns: 300 },
    );

  it('has no control characters in any export', () => {
    holds((hostile) => {
      for (const exported of [toMarkdown(hostile), toCsv(hostile), toJson(hostile)]) {
        expect(exported.replace(/\r?\n/g, '')).not.toMatch(/[\p{Cc}\p{Bidi_Control}\u2028]/u);
      }
    });
  });

  it('adds no structure or template to Markdown', () => {
    const structureOf = (markdown: string) =>
      String(parser.configure(GFM).parse(markdown))
        .replace(/,Escape|Escape,|\(Escape\)/g, '')
        .replace(/\(Escape\)|Escape,/g, '');
    const plain = report([sentence('a', { rewrites: [{ start: 0, end: 0, replacement: '' }] })], { url: null });
    holds((hostile) => {
      expect(structureOf(toMarkdown(hostile))).toBe(structureOf(toMarkdown(plain)));
      expect(toMarkdown(hostile)).not.toMatch(/\{\{|\[\[/);
    });
  });

  it('starts no cell with a formula, whichever separator the spreadsheet assumes', () => {
    holds((hostile) => {
      expect(rowsOf(toCsv(hostile)).map((row) => row.length)).toEqual([11, 11]);
      for (const cell of [',', ';'].flatMap((delimiter) => rowsOf(toCsv(hostile), delimiter).flat())) {
        expect(cell).not.toMatch(/^\s*[=+\-@]/);
      }
    });
  });

  it('comes back unchanged from JSON', () => {
    holds((hostile, text) => expect(JSON.parse(toJson(hostile)).sentences[0].text).toBe(text));
  });
});
