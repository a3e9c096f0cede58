import { expect, it } from 'vitest';
import { LIMITS } from '../../src/limits.ts';
import { outline, read, textsOf } from './helpers.ts';
import { docx, paragraph, run } from './word.ts';

const styled = (id, runs) => paragraph(runs, `<w:pStyle w:val="${id}"/>`);
const field = (step) => `<w:r><w:fldChar w:fldCharType="${step}"/></w:r>`;
const BREAK = '<w:r><w:br/></w:r>';
const STYLES = {
  berschrift1: 'heading 1',
  Zitat: 'Quote',
  Secret: 'Secret|<w:rPr><w:vanish/></w:rPr>',
  Note: 'Note|<w:basedOn w:val="Secret"/>',
  Dress: 'Dress Code',
  Source: 'Source Code',
  Sample: 'My code|<w:rPr><w:rFonts w:ascii="Consolas"/></w:rPr>',
};

it('reads a document as it shows, and counts its paragraphs', async () => {
  const body = [
    styled('berschrift1', run('The mill')),
    paragraph(
      `${run('It sh')}${run('ut ')}<w:del>${run('today')}</w:del><w:ins>${run('last year')}</w:ins>${run('.')}`,
    ),
    paragraph(`${run('Salt &amp;')}<w:r><w:tab/></w:r>${run('oil')}`, '<w:numPr><w:numId w:val="1"/></w:numPr>'),
    paragraph(''),
    styled('Source', run('a * b')),
    styled('Zitat', run('We left.')),
    `<w:tbl><w:tr><w:tc>${paragraph(run('# *Not* [Markdown]'))}</w:tc></w:tr></w:tbl>`,
  ];
  expect(await outline('a.docx', docx(body.join(''), STYLES))).toEqual([
    '1 heading: The mill',
    '2 prose: It shut last year.',
    '3 item: Salt & oil',
    '5 > prose: We left.',
    '6 cell: # *Not* [Markdown]',
  ]);
});

it.each([
  ['a break within a sentence', paragraph(run('It is') + BREAK + run('shut.'))],
  ['a deleted paragraph mark', paragraph(run('It is '), '<w:rPr><w:del/></w:rPr>') + paragraph(run('shut.'))],
  [
    'struck-out text',
    paragraph(run('open ', '<w:strike/>') + run('free ', '<w:dstrike/>') + run('It is shut.', '<w:strike w:val="0"/>')),
  ],
  ['a hidden style', styled('Note', run('It is open. ') + run('It is shut.', '<w:vanish w:val="false"/>'))],
  ['two hidden styles, which cancel', styled('Note', run('It is shut.', '<w:rStyle w:val="Secret"/>'))],
  ['a style with "Code" in its name', styled('Dress', run('It is shut.')) + styled('Sample', run('it = open'))],
  [
    'a deleted row',
    `<w:tbl><w:tr><w:trPr><w:del/></w:trPr><w:tc>${paragraph(run('It is open.'))}</w:tc></w:tr></w:tbl>${paragraph(run('It is shut.'))}`,
  ],
  ['a field', paragraph(field('begin') + run('IF open') + field('separate') + run('It is shut.') + field('end'))],
])('follows the standard for %s', async (_, body) => {
  expect(await textsOf('a.docx', docx(body, STYLES))).toEqual(['It is shut.']);
});

it('ends a line that has no full stop at its break', async () => {
  const body = paragraph(run('Roadworks this week') + BREAK + run('Crews start soon'));
  expect(await textsOf('a.docx', docx(body))).toEqual(['Roadworks this week', 'Crews start soon']);
});

it('marks inline code', async () => {
  const code = (text) => run(text, '<w:rStyle w:val="HTML Code"/>');
  const { page } = await read('a.docx', docx(paragraph(run('Type ') + code('last ') + code('year') + run('.'))));
  expect(page.sentences[0].code).toEqual([{ start: 5, end: 14 }]);
});

it.each([
  [/not a \.docx file/, 'Plain words.'],
  [/damaged/, docx(paragraph(run('Plain words.'))).subarray(0, 100)],
  [/nested more than/, docx('<w:sdt>'.repeat(1000))],
])('refuses a file with %s', async (message, bytes) => {
  await expect(read('a.docx', bytes)).rejects.toThrow(message);
});

it('refuses a zip bomb, even one that lies about its size', async () => {
  const bomb = Buffer.from(docx(' '.repeat(LIMITS.bytes)));
  const UNPACKED_SIZE = 22;
  bomb.writeUInt32LE(100, UNPACKED_SIZE);
  await expect(read('a.docx', bomb)).rejects.toThrow(/Unpacked, .* 20 MB/);
});
