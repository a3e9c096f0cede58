// What holds for every format.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readDocument } from '../../src/formats/index.ts';
import { LIMITS } from '../../src/limits.ts';
import { outline, read, SEEDED, TODAY, textsOf } from './helpers.ts';
import { docx, paragraph, run } from './word.ts';

const raised = (text) => run(text, '<w:vertAlign w:val="superscript"/>');

describe('a raised footnote mark', () => {
  const writers = {
    'a.md': (before, mark, after) => `${before}<sup>${mark}</sup>${after}`,
    'a.html': (before, mark, after) => `<p>${before}<sup>${mark}</sup>${after}</p>`,
    'a.rst': (before, mark, after) => `${before}\\ :sup:\`${mark}\`${after}`,
    'a.adoc': (before, mark, after) => `${before}^${mark}^${after}`,
    'a.docx': (before, mark, after) => docx(paragraph(run(before) + [...mark].map(raised).join('') + run(after))),
    'a.txt': (before, mark, after) => before + mark.replace(/\d/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[digit]) + after,
  };
  it.each(Object.entries(writers))('is no part of a sentence in %s', async (name, write) => {
    const expected = ['It is valid until 2030.', 'Ask for it.'];
    expect(await textsOf(name, write('It is valid until 2030.', '12', ' Ask for it.'))).toEqual(expected);
    expect(await textsOf(name, write('It is valid until 2030', '1,2', '. Ask for it.'))).toEqual(expected);
    expect(await textsOf(name, write('It is valid', '3', ' until 2030. Ask for it.'))).toEqual(expected);
    expect(await textsOf(name, write('It costs $500', '2', ' a year.'))).toEqual(['It costs $500 a year.']);
    expect((await textsOf(name, write('The yard is 40 m', '2', ' in all.')))[0]).toMatch(/40 m[2²] in all/);
  });

  it('is not an ordinal’s ending', async () => {
    expect(await textsOf('a.md', 'It opens on the 1<sup>st</sup> of May.')).toEqual(['It opens on the 1st of May.']);
  });
});

describe('an ignore comment', () => {
  const comment =
    '<w:comments><w:comment w:id="1"><w:p><w:r><w:t>best-before-ignore</w:t></w:r></w:p></w:comment></w:comments>';
  const between = (mark) => `It rains.\n\n${mark}\n\nIt is shut. It is old.\n\nIt snows.\n`;
  it.each([
    ['a.md', between('<!-- best-before-ignore -->')],
    ['a.md', between('[//]: # (best-before-ignore)')],
    ['a.md', between('{% comment %} best-before-ignore: history {% endcomment %}')],
    ['a.md', 'It rains.\n\nIt is shut. It is old. <!-- best-before-ignore -->\n\nIt snows.'],
    ['a.mdx', between('{/* best-before-ignore */}')],
    ['a.rst', between('.. best-before-ignore')],
    ['a.adoc', between('// best-before-ignore')],
    ['a.html', '<p>It rains.</p><!-- best-before-ignore --><p>It is shut. It is old.</p><p>It snows.</p>'],
    [
      'a.docx',
      docx(
        [
          run('It rains.'),
          `${run('It is shut. It is old.')}<w:r><w:commentReference w:id="1"/></w:r>`,
          run('It snows.'),
        ]
          .map((runs) => paragraph(runs))
          .join(''),
        {},
        { 'word/comments.xml': comment },
      ),
    ],
  ])('covers one paragraph in %s (%#)', async (name, content) => {
    expect((await read(name, content)).ignored).toEqual([false, true, true, false]);
  });

  const MARK = '<!-- best-before-ignore -->';
  const table = (cell) => `| A | B |\n|-|-|\n| C | D ${cell} |\n| E | ![](x.png) |\n\nF`;
  it.each([
    [`${MARK}\n${table('')}`, 'ABCDE'],
    [table(MARK), 'CD'],
    [`${MARK}\nZ\n\n${table('')}`, 'Z'],
    [`${MARK}\n\`\`\`\nx\n\`\`\`\n\n${table('')}`, ''],
    [`${MARK}\n!!! note "A"\n    B\n\n    C`, 'AB'],
    [`${MARK}\n!!! note\n    B\n\n    C`, 'B'],
    [`${MARK}\n:::tip[A]\nB\n:::\n\nC`, 'AB'],
    [`${MARK}\n# A\n\nB`, 'A'],
  ])('covers a table, a row, or a title with its text in %j', async (content, covered) => {
    const { page, ignored } = await read('a.md', content);
    expect(page.sentences.map(({ text }, index) => (ignored[index] ? text : '')).join('')).toBe(covered);
  });

  it('does nothing where it is shown as code', async () => {
    const { ignored } = await read('a.md', 'Write `<!-- best-before-ignore -->` here.\n\nIt is shut.');
    expect(ignored).toEqual([false, false]);
  });
});

it.each([
  ['a.md', 'It builds.\n\n<!-- best-before-ignore -->\n```docker\nFROM node:14\n\n  RUN make\n```\n', 5],
  ['a.md', '- It builds.\n\n  <!-- best-before-ignore -->\n  ```\n  FROM node:14\n\n    RUN make\n  ```\n', 5],
  [
    'a.rst',
    'It builds.\n\n.. best-before-ignore\n\n.. code:: sh\n   :name: x\n\n   FROM node:14\n\n     RUN make\n',
    8,
  ],
  ['a.adoc', 'It builds.\n\n// best-before-ignore\n[source]\n----\nFROM node:14\n\n  RUN make\n----\n', 6],
  ['a.html', '<p>It builds.</p>\n<!-- best-before-ignore -->\n<pre><b>FROM</b> node:14\n\n  RUN make</pre>', 3],
])('gives the code blocks of %s with their lines (%#)', async (name, content, line) => {
  const { codeBlocks, ignored } = await read(name, content);
  expect(codeBlocks).toEqual([{ text: 'FROM node:14\n\n  RUN make', line, ignored: true }]);
  expect(ignored).toEqual([false]);
});

it.each(['a.txt', 'a.md', 'a.rst', 'a.adoc', 'a.html'])('gives first and last lines in %s', async (name) => {
  const { lines } = await read(name, '\r\nIt rains and\r\nrains. It\r\nis\r\nshut.\r\n');
  expect(lines).toEqual([
    { first: 2, last: 3 },
    { first: 3, last: 5 },
  ]);
});

it.each(['a.txt', 'a.md', 'a.mdx', 'a.rst', 'a.adoc'])('finds each word in the source of any %s', async (name) => {
  const marks =
    '\n \n\n * ** ` `` ``` [ ] (x) > - # | |=== &amp; \\ <b> </b> <Tab> { } {{ }} --- ::: :: .. !!! _ ^ + ==='.split(
      ' ',
    );
  const piece = fc.constantFrom(...marks, ' ', '    ', 'The road. ', ' shut ');
  await fc.assert(
    fc.asyncProperty(fc.array(piece, { maxLength: 40, size: 'max' }), async (pieces) => {
      const { page, text, place } = await read(name, pieces.join(''));
      for (const [index, sentence] of page.sentences.entries()) {
        for (const { 0: word, index: start } of sentence.text.matchAll(/road|shut/g)) {
          const span = place(index, { start, end: start + 4 });
          expect(text.slice(span.start, span.end)).toContain(word);
        }
      }
    }),
    SEEDED,
  );
});

describe('plain text', () => {
  it.each([
    ['Harbour road to close\nCrews start work on Monday.', 2],
    ['Harbour road to close for six weeks while the council mends the sea wall\nThe work starts soon.', 2],
    ['Harbour road to close for six weeks while the council mends the sea wall\nCrews start work on Monday.', 2],
    [
      'Harbour road to close for six weeks as council mends wall at Port Ellery\nAnn Lee, the mayor, said that crews would start work on the sea wall at the\nend of May.',
      2,
    ],
    [
      'Council leaders said on Monday that they had at last agreed terms with builder\nAcme for the work on the wall.',
      1,
    ],
    ['Crews from all over the county start work on Monday beside the old pier at Port\nEllery.', 1],
    ['Harbour road to close\nBy Ann Lee\nCrews start work on Monday.\nIt will take a month.', 4],
    ['The council said that the harbour road would be closed, and that Mayor Ann\nLee had agreed to it.', 1],
    ['The council said that the harbour road would be closed until\nFriday.', 1],
    [
      'Road to close\nThe council said that the harbour road would be closed, and that it\nwas sorry to hear Mayor Ann Lee say so in front of the whole of North\nHarbour.',
      2,
    ],
  ])('parts a headline from its story, and not a wrapped line from the next: %j', async (text, count) => {
    expect(await textsOf('a.txt', text)).toHaveLength(count);
  });

  it('knows a block quotation, and leaves out its marks', async () => {
    expect(await outline('a.txt', 'She wrote:\n> It shut last\n> year.\n>\n>> We left.\nI agree.\n\n>50% do.')).toEqual(
      [
        '1 prose: She wrote:',
        '2 > prose: It shut last year.',
        '5 > prose: We left.',
        '6 prose: I agree.',
        '8 prose: >50% do.',
      ],
    );
  });
});

describe('a date from outside the text', () => {
  it.each([
    ['_posts/2019-03-06-roads.md', '2019-03-06'],
    ['blog/2019-03-06-roads/index.md', '2019-03-06'],
    ['blog\\2019\\03\\06\\roads\\index.rst', '2019-03-06'],
    ['blog/2019/03-06-roads.mdx', '2019-03-06'],
    ['news/2019/03/roads.txt', '2019-03'],
    ['backup/2019-03-06/docs/roads.md', undefined],
    ['2019-02-31-roads.md', undefined],
    ['2031-03-06-roads.md', undefined],
  ])('%s gives %s', async (path, date) => {
    expect((await read(path, 'The road is shut.')).page.dates.published?.date).toBe(date);
  });

  it('comes from an address, beside text or at the top of a saved page', async () => {
    const url = 'https://example.com/2019/03/06/roads';
    const text = await readDocument('text', 'The road is shut.', { url, today: TODAY });
    const saved = await read('a.html', `<!-- saved from url=(0036)${url} -->\n<p>The road is shut.</p>`);
    for (const { page } of [text, saved])
      expect(page).toMatchObject({ url, dates: { written: { date: '2019-03-06' } } });
  });
});

describe('encodings', () => {
  const text = 'The café’s “new” menu costs €5.';
  const windows1252 = Buffer.from('The caf\xe9\x92s \x93new\x94 menu costs \x805.', 'latin1');
  const join = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));

  it.each([
    ['A.TXT', `\ufeff${text}`],
    ['a.txt', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['a.rst', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['a.html', join('<meta charset="iso-8859-1"><p>', windows1252)],
    ['a.html', join('<meta http-equiv="Content-Type" content="text/html; charset="windows-1252"><p>', windows1252)],
    ['a.html', `<!-- <meta charset="koi8-r"> --><meta charset="utf-16"><p>${text}`],
    ['a.html', join(`<p>${text}</p><!-- `, [0xa9], ' -->')],
    ['a.md', join(`${text}\n\n<!-- `, [0xa9], ' -->')],
    [
      'a.xhtml',
      join('<?xml version="1.0" encoding="windows-1252"?><html><body><p>', windows1252, '</p></body></html>'),
    ],
    ['a.xhtml', `<html><head><title/><script src="a.js"/></head><body><p><![CDATA[${text}]]></p></body></html>`],
  ])('reads %s (%#)', async (name, bytes) => {
    expect(await textsOf(name, bytes)).toEqual([text]);
  });

  it.each([
    ['a.txt', /not valid UTF-8/, windows1252],
    ['a.html', /not valid UTF-8/, windows1252],
    ['a.txt', /UTF-16 with no byte-order mark/, Buffer.from('Plain words.', 'utf16le')],
    ['a.txt', /20 MB/, Buffer.alloc(LIMITS.bytes + 1, 'a')],
    ['a.pdf', /\.pdf files can't be read/, '%PDF'],
    ['a.rst', /nested more than/, `${'- '.repeat(600)}x`],
  ])('refuses %s with %s', async (name, message, bytes) => {
    await expect((async () => read(name, bytes))()).rejects.toThrow(message);
  });
});
