import { describe, expect, it } from 'vitest';
import { type Draft, readDraft } from '../../src/formats/draft.ts';
import { parseHtml } from '../../src/formats/html/dom.ts';
import { openDraft } from '../../src/formats/open-draft.ts';
import { LIMITS } from '../../src/limits.ts';
import { applyRewrites } from '../../src/rewrites/index.ts';
import { docx, paragraph, run } from './word.ts';

/** The draft with "last year" reworded, or null if that is refused. */
async function reword(text: string, format: Draft['format']) {
  const { page, locate } = await readDraft({ text, format });
  const index = page.sentences.findIndex((sentence) => sentence.text.includes('last year'));
  const start = page.sentences[index].text.indexOf('last year');
  const span = locate(index, { start, end: start + 'last year'.length });
  return span && applyRewrites(text, [{ ...span, replacement: 'in 2018' }]);
}

const open = (name: string, bytes: Uint8Array) => openDraft(name, bytes, { parseHtml, today: '2027-01-02' });

describe('a rewrite in a draft', () => {
  it.each([
    ['text', 'It  rained.\r\n\r\nThe plant  shut last\r\nyear.', 'It  rained.\r\n\r\nThe plant  shut in 2018.'],
    ['markdown', 'The **plant** &amp; [mill](x) shut last year.', 'The **plant** &amp; [mill](x) shut in 2018.'],
    ['markdown', '- It shut last\n  year, *sadly*.', '- It shut in 2018, *sadly*.'],
    ['markdown', 'It shut *last&nbsp;year*.', 'It shut *in 2018*.'],
    [
      'markdown',
      '---\ndate: 2019\n---\n<p>It &lt; shut last year.</p>',
      '---\ndate: 2019\n---\n<p>It &lt; shut in 2018.</p>',
    ],
  ] as const)('lands in %s %j', async (format, text, expected) => {
    expect(await reword(text, format)).toBe(expected);
  });

  it.each([
    ['text', '> It rained. It shut last year.'],
    ['text', 'She wrote:\n> It shut last year.'],
    ['markdown', '> It rained.\nIt shut last year.'],
    ['markdown', '<blockquote>It shut last year.</blockquote>'],
    ['markdown', 'Type `last year` here.'],
    ['markdown', 'Type <code>last year</code> here.'],
    ['markdown', 'It shut last [year](x).'],
    ['markdown', '---\ntitle: It shut last year\n---\n'],
  ] as const)('stays out of %s %j', async (format, text) => {
    expect(await reword(text, format)).toBeNull();
  });
});

describe('opening a file', () => {
  const text = 'The café’s “new” menu costs €5.';
  const windows1252 = Buffer.from('The caf\xe9\x92s \x93new\x94 menu costs \x805.', 'latin1');

  it.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with a mark', Buffer.from(`\ufeff${text}`)],
    ['UTF-16LE', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['UTF-16BE', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ])('decodes %s', async (_, bytes) => {
    expect(await open('MENU.TXT', bytes)).toEqual({ text, format: 'text' });
  });

  it('decodes the encoding that a page declares', async () => {
    const bytes = Buffer.concat([Buffer.from('<meta charset="iso-8859-1"><p>'), windows1252]);
    expect((await open('menu.html', bytes)).text).toBe(`${text}\n`);
  });

  it('keeps the structure and date of a page', async () => {
    const html = `<meta property="article:published_time" content="2019-03-06"><article><h1>The mill</h1>
      <p>It shut last year. It had 3*4 looms.</p><blockquote>We left last year.</blockquote></article>`;
    expect(await open('mill.html', Buffer.from(html))).toMatchObject({
      text: '# The mill\n\nIt shut last year. It had 3\\*4 looms.\n\n> We left last year.\n',
      dates: { written: { date: '2019-03-06' } },
    });
  });

  it('reads a Word document as it shows, with changes accepted', async () => {
    const body = [
      paragraph(run('The mill'), '<w:pStyle w:val="berschrift1"/>'),
      paragraph(
        `${run('It sh')}${run('ut ')}<w:del>${run('today')}</w:del><w:ins>${run('last year')}</w:ins>${run('.')}`,
      ),
      paragraph(
        `${run('A secret.', '<w:vanish/>')}${run('Salt &amp;')}<w:r><w:tab/><w:instrText>PAGE</w:instrText></w:r>${run('oil')}`,
        '<w:numPr><w:numId w:val="1"/></w:numPr>',
      ),
      paragraph(''),
      paragraph(run('We left last year.'), '<w:pStyle w:val="Zitat"/>'),
    ];
    const { text } = await open('mill.docx', docx(body.join(''), { berschrift1: 'heading 1', Zitat: 'Quote' }));
    expect(text).toBe('## The mill\n\nIt shut last year.\n\n- Salt & oil\n\n> We left last year.\n');
  });

  it('keeps code in a Word document as code', async () => {
    const code = (text: string) => run(text, '<w:rStyle w:val="HTML Code"/>');
    const body = paragraph(run('Type ') + code('last ') + code('year') + run('.'));
    const listing = paragraph(run('a * b'), '<w:pStyle w:val="Source Code"/>');
    expect((await open('a.docx', docx(body + listing))).text).toBe('Type `last year`.\n\n    a * b\n');
  });

  it.each([
    ['a.txt', /not valid UTF-8/, windows1252],
    ['a.html', /not valid UTF-8/, windows1252],
    ['a.txt', /UTF-16 with no byte-order mark/, Buffer.from('Plain words.', 'utf16le')],
    ['a.txt', /20 MB/, Buffer.alloc(LIMITS.bytes + 1, 'a')],
    ['a.pdf', /\.pdf files can't be read/, Buffer.from('%PDF')],
    ['a.docx', /not a \.docx file/, Buffer.from('Plain words.')],
    ['a.docx', /damaged/, docx(paragraph(run(text))).subarray(0, 100)],
    ['a.docx', /nested more than/, docx('<w:sdt>'.repeat(1000))],
  ])('refuses %s with %s', async (name, message, bytes) => {
    await expect(open(name, bytes)).rejects.toThrow(message);
  });

  it('refuses a zip bomb, even one that lies about its size', async () => {
    const bomb = Buffer.from(docx(' '.repeat(LIMITS.bytes)));
    const UNPACKED_SIZE = 22;
    bomb.writeUInt32LE(100, UNPACKED_SIZE);
    await expect(open('a.docx', bomb)).rejects.toThrow(/Unpacked, .* 20 MB/);
  });
});
