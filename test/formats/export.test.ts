import { GFM, parser } from '@lezer/markdown';
import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { toCsv, toJson, toMarkdown } from '../../src/formats/export/index.ts';
import { createLinker } from '../../src/formats/export/link.ts';

const claim = (text: string, words: string, kind: string, note: string, main = true) => {
  const start = text.indexOf(words);
  return { start, end: start + words.length, kind, note, main, due: true };
};
const sentence = (text: string, more = {}) => ({
  text,
  verdict: 'expired',
  confidence: 0.951,
  reason: 'Friday has passed.',
  writtenOn: '2019-03-06',
  writtenBasis: 'exact',
  expiresOn: '2019-03-08',
  claims: [claim(text, text.slice(3, 10), 'status', 'A situation from March 2019.')],
  times: [],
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
const MAYOR = 'Mayor Ann Lee, 54, spoke last Tuesday.';
const POST = 'A role held in March 2019.';
const sample = report([
  sentence('It is shut until Friday.'),
  sentence('Water is wet.', { verdict: 'lasting', claims: [] }),
  sentence('It opened last year.', {
    verdict: 'lasting',
    claims: [],
    priority: 0.1,
    rewrites: [{ start: 10, end: 19, replacement: 'in 2018' }],
  }),
  sentence(MAYOR, {
    verdict: 'lasting',
    priority: 0.7,
    claims: [claim(MAYOR, 'Mayor', 'post', POST, false), claim(MAYOR, '54', 'age', '54 then, about 62 now.', false)],
    suggestions: [
      { start: 0, end: 5, options: ['Then-Mayor'], why: 'It may have changed hands.' },
      { start: 25, end: 37, options: ['on 5 March 2019', 'on 26 February 2019'], why: 'It was a Wednesday.' },
    ],
  }),
  sentence('Mayor Lee left.', {
    verdict: 'lasting',
    priority: 0.2,
    claims: [claim('Mayor', 'Mayor', 'post', POST, false)],
  }),
]);
const rowsOf = (csv: string, delimiter = ',') => Papa.parse(csv, { delimiter, skipEmptyLines: true }).data;

describe('exports', () => {
  it('ranks facts and dates in Markdown, each person once', () => {
    const sentences = sample.sentences.map((one, index) => ({ ...one, line: index + 1 }));
    expect(toMarkdown({ ...sample, url: null, sentences })).toBe(`# Roads

Written 6 March 2019; checked for 2 January 2027.

## Facts to re-check

- [ ] Ann Lee: **Role** “Mayor”: A role held in March 2019. **Age** “54”: 54 then, about 62 now.
  - **detail to update**: Mayor Ann Lee, 54, spoke last Tuesday. (line 4)
  - **to decide**: “Mayor”: “Then-Mayor”? It may have changed hands.
  - **detail to update**: Mayor Lee left. (line 5)
- [ ] **Situation** “is shut”: A situation from March 2019.
  - **probably out of date**: It is shut until Friday. (line 1)

## Dates to reword

- [ ] Mayor Ann Lee, 54, spoke last Tuesday. (line 4)
  - **to decide**: “last Tuesday”: “on 5 March 2019” or “on 26 February 2019”? It was a Wednesday.
- [ ] It opened last year. (line 3)
  - **reworded**: It opened in 2018.
`);
  });

  it('leaves out what is dismissed or checked, but not a checked sentence’s dates', () => {
    const rewrites = [{ start: 17, end: 23, replacement: '8 March 2019' }];
    const settled = report([
      sentence('It is gone.', { dismissed: true }),
      sentence('It is shut until Friday.', { checked: true, rewrites }),
    ]);
    expect(toMarkdown(settled)).not.toContain('Facts to re-check');
    expect(toMarkdown(settled)).toContain('It is shut until 8 March 2019.');
    for (const write of [toMarkdown, toCsv, toJson]) expect(write(settled)).not.toContain('gone');
  });

  it('gives both readings of an ambiguous date', () => {
    const dates = { written: { date: '2019-04-03', basis: 'bound' }, ambiguous: ['2019-04-03', '2019-03-04'] };
    expect(toMarkdown(report([], { dates }))).toContain('Written 3 April 2019 or 4 March 2019;');
  });

  it('gives each finding a row of CSV, and keeps the columns of 0.1 in their places', () => {
    const { data, meta } = Papa.parse(toCsv(sample), { header: true, skipEmptyLines: true });
    expect(meta.fields.slice(0, 11).join()).toBe(
      'document,line,verdict,confidence,sentence,reason,written_on,written_basis,expires_on,reworded,link',
    );
    expect(data).toMatchObject([
      {
        kind: 'post',
        words: 'Mayor',
        note: POST,
        priority: '0.7',
        other_claims: 'age “54”: 54 then, about 62 now.',
        suggestions: expect.stringContaining('“on 26 February 2019”? It was a Wednesday.'),
      },
      { document: 'Roads', verdict: 'expired', confidence: '0.95', expires_on: '2019-03-08', reworded: '' },
      { sentence: 'Mayor Lee left.' },
      { kind: '', reworded: 'It opened in 2018.', link: expect.stringContaining('#:~:text=') },
    ]);
  });

  it('ranks the findings in JSON, and keeps every sentence in order', () => {
    const { findings, sentences } = JSON.parse(toJson(sample));
    expect(findings[0]).toEqual({ kind: 'post', words: 'Mayor', note: POST, priority: 0.7, sentence: 3 });
    expect(findings.map((finding) => finding.sentence)).toEqual([3, 0, 4, 2]);
    expect(sentences.map(({ link }) => Boolean(link))).toEqual([true, false, true, true, true]);
  });
});

describe('a link to a sentence', () => {
  it.each([
    [
      'https://a.org/',
      'The dam is nearly full, and rising (fast) at mid-week.',
      'https://a.org/#:~:text=The%20dam%20is%20nearly%20full%2C%20and%20rising%20%28fast%29%20at%20mid%2Dweek.',
    ],
    ['https://me:secret@a.org/#/docs:~:text=old', 'R&D ends.', 'https://a.org/#/docs:~:text=R%26D%20ends.'],
    [
      'https://a.org/Mercury_(planet)',
      'It \ud83d is hot.',
      'https://a.org/Mercury_%28planet%29#:~:text=It%20%EF%BF%BD%20is%20hot.',
    ],
    ['javascript:alert(1)', 'It is shut.', null],
    ['not an address', 'It is shut.', null],
  ])('on %s', (url, text, expected) => {
    const only = sentence(text);
    expect(createLinker(report([only], { url }))(only)).toBe(expected);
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
  const everywhere = (text: string) => ({
    claims: [claim(text, text, 'status', text)],
    suggestions: [{ start: 0, end: text.length, options: [text], why: text }],
  });
  const holds = (assertion: (hostile: ReturnType<typeof report>, text: string) => void) =>
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 6 }), (parts) => {
        const text = parts.join('');
        const rewrites = [{ start: 0, end: 0, replacement: '' }];
        assertion(
          report([sentence(text, { reason: text, rewrites, ...everywhere(text) })], { title: text, url: null }),
          text,
        );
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
    const plain = report([sentence('a', { rewrites: [{ start: 0, end: 0, replacement: '' }], ...everywhere('a') })], {
      url: null,
    });
    holds((hostile) => {
      expect(structureOf(toMarkdown(hostile))).toBe(structureOf(toMarkdown(plain)));
      expect(toMarkdown(hostile)).not.toMatch(/\{\{|\[\[/);
    });
  });

  it('starts no cell with a formula, whichever separator the spreadsheet assumes', () => {
    holds((hostile) => {
      expect(rowsOf(toCsv(hostile)).map((row) => row.length)).toEqual([17, 17]);
      for (const cell of [',', ';'].flatMap((delimiter) => rowsOf(toCsv(hostile), delimiter).flat())) {
        expect(cell).not.toMatch(/^\s*[=+\-@]/);
      }
    });
  });

  it('comes back unchanged from JSON', () => {
    holds((hostile, text) => expect(JSON.parse(toJson(hostile)).sentences[0].text).toBe(text));
  });
});
