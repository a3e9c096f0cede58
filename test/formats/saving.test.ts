import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { readDraft } from '../../src/formats/draft.ts';
import { openDraft } from '../../src/formats/open-draft.ts';
import { copyDraft, saveDraft } from '../../src/formats/save-draft.ts';
import { fromWord, read, reword, SEEDED, TODAY, wordFrom } from './helpers.ts';
import { docx, paragraph, run } from './word.ts';

const STORY = `# The mill

The **mill** shut last *year*, say [the engineers](https://example.org/a?b=1&c=2) \\[sic\\].[^1]

3. It was sold last year.
    - It is empty.
4. It leaks.

> We left last year.

| Pier | State |
|------|-------|
| North | It shut last year. |

[^1]: They left too.
`;
const WORD = wordFrom(STORY);

async function edited(name, content, edit) {
  const draft = await openDraft(name, Buffer.from(content), TODAY);
  return { ...draft, text: edit(draft.text) };
}

describe('a text file comes back as the same bytes but for the edits', () => {
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
  const latin = (text) => Buffer.from(text, 'latin1');
  it.each([
    ['a.txt', (words) => `\ufeffIt  rained 😀.\r\n\r\nThe café  shut ${words}.\rIt sold ${words}.`],
    ['a.txt', (words) => utf16(`Café 😀.\r\nIt shut ${words}.\r\n`)],
    ['a.txt', (words) => utf16(`Café 😀.\r\nIt shut ${words}.\r\n`).swap16()],
    [
      'a.md',
      (words) => `---\ndate: 2019\n---\nThe **mill** &amp; [pier](x) shut *${words}*.\n\n<p>It &lt; sold ${words}.</p>`,
    ],
    ['a.rst', (words) => `.. note::\r\n\r\n   The \`\`mill\`\` shut **${words}**.\r\n`],
    ['a.adoc', (words) => `* The \`mill\` shut _${words}_.\r\n\r\n|===\r\n|A |It sold ${words}.\r\n|===`],
    [
      'a.html',
      (words) =>
        latin(`<meta charset=windows-1252>\r\n<P class=a>The caf\xe9&rsquo;s\r\n  owner &#38 I left ${words}&hellip;`),
    ],
    [
      'a.html',
      (words) => Buffer.concat([latin('<!-- \xa9\xe2 -->'), Buffer.from(`<p>The café</span> shut ${words}.`)]),
    ],
    ['a.html', (words) => latin(`<meta charset=shift_jis><p>The \x93\x8c\x8b\x9e office of the firm shut ${words}.`)],
    [
      'a.xhtml',
      (words) => `<html><head><script/></head><body><p>It&nbsp;shut ${words}.<br/>It sold ${words}.</p></body></html>`,
    ],
  ])('%s (%#)', async (name, write) => {
    expect(await reword(name, write('last year'))).toEqual(Buffer.from(write('in 2018')));
  });

  it.each([
    ['a.md', '- It shut last\n  year.', '- It shut in 2018.'],
    ['a.md', 'It shut last&nbsp;year<sup>1</sup>.', 'It shut in 2018<sup>1</sup>.'],
    ['a.txt', 'It shut last year¹ too.', 'It shut in 2018¹ too.'],
    ['a.html', '<p>It shut <b>last</b>\n<span>year, sadly</span>.', '<p>It shut <b>in 2018</b><span>, sadly</span>.'],
  ])('across markup in %s %j', async (name, before, after) => {
    expect(String(await reword(name, before))).toBe(after);
  });

  it('escapes what HTML or its encoding can’t hold', async () => {
    const saved = await reword('a.html', '<meta charset=latin1><p>It shut last year.', '<b> & ≈');
    expect(String(saved)).toBe('<meta charset=latin1><p>It shut &lt;b&gt; &amp; &#8776;.');
  });

  it.each([
    ['a.txt', 'She wrote:\n> It shut last year.'],
    ['a.md', '> It rained.\nIt shut last year.'],
    ['a.md', '<blockquote>It shut last year.</blockquote>'],
    ['a.md', 'Type `last year` or <code>last year</code> here.'],
    ['a.md', 'It shut last [year](x), or last **year**, or [last year].\n\n[last year]: x'],
    ['a.md', '---\ntitle: It shut last year\n---\n'],
    ['a.rst', 'Shut last year\n==============\n\nSee `last year`_.\n\n=  =========\na  last year\n=  ========='],
    ['a.adoc', 'It shut last\n// Check this.\nyear.'],
    [
      'a.html',
      '<p>It shut last <a href="x">year</a>, <q>last year</q>.</p><blockquote>We left last year.</blockquote>',
    ],
  ])('stays out of %s %j', async (name, text) => {
    expect(String(await reword(name, text))).toBe(text);
  });
});

describe('a Word document', () => {
  it('gets tracked changes, which give the original if rejected', async () => {
    const saved = await reword('a.docx', WORD);
    expect(fromWord(saved, 'reject')).toBe(fromWord(WORD, 'accept'));
    const accepted = fromWord(saved, 'accept');
    expect(accepted.match(/in 2018/g)).toHaveLength(3);
    expect(accepted).toContain('> We left last year.');
    const [before, after] = [unzipSync(WORD), unzipSync(saved)];
    expect({ ...after, 'word/document.xml': null }).toEqual({ ...before, 'word/document.xml': null });
  });

  it('gets comments on the words, beside those that it has', async () => {
    const note = (draft, words, text) => {
      const start = draft.text.indexOf(words);
      return { start, end: start + words.length, text };
    };
    const first = await edited('a.docx', WORD, (text) => text.replace('The mill shut', 'The old mill shut'));
    const second = await edited(
      'a.docx',
      (await saveDraft(first, [note(first, 'empty', 'Is it <still>?')])).bytes,
      (text) => text.replace('old', 'very old'),
    );
    const { bytes } = await saveDraft(second, [note(second, 'leaks', 'Does it?')]);
    const all = fromWord(bytes, 'all');
    expect(all).toMatch(
      /\[Is it \\<still\\>\?\]\{\.comment-start[^}]*author="Best Before"[^}]*\}empty\[\]\{\.comment-end/,
    );
    expect(all).toMatch(/\[Does it\?\]\{\.comment-start[^}]*\}leaks\[\]\{\.comment-end/);
    expect(fromWord(bytes, 'reject')).toBe(fromWord(WORD, 'accept'));
  });

  it('gets a part for comments if it had none', async () => {
    const draft = await edited('a.docx', docx(paragraph(run('It is shut.'))), (text) => text);
    const parts = unzipSync((await saveDraft(draft, [{ start: 6, end: 10, text: 'Still?' }])).bytes);
    expect(strFromU8(parts['word/comments.xml'])).toContain('Still?');
    expect(strFromU8(parts['word/_rels/document.xml.rels'])).toContain('Target="comments.xml"');
    expect(strFromU8(parts['[Content_Types].xml'])).toContain('/word/comments.xml');
  });

  it('tracks paragraphs that were split, added and joined', async () => {
    const original = wordFrom('One is here. Two is here.\n\nThree is here.\n\nFour is here.');
    const text = 'One is here.\n\nTwo is here.\n\nIt is new.\n\nThree is here. Four is here.';
    const { bytes } = await saveDraft(await edited('a.docx', original, () => text));
    expect((await read('a.docx', bytes)).text).toBe(text);
    expect(fromWord(bytes, 'accept')).toBe(`${text}\n`);
    expect(fromWord(bytes, 'reject')).toBe(fromWord(original, 'accept'));
  });
});

describe('a draft of a Word or HTML file', () => {
  const html =
    '<p>The <b>mill &amp; <i>the</i></b>\n pier shut.</p>\n<p>It is <a href="x">very old</a>.</p><p>We go.</p>';
  const word = docx(
    paragraph(
      `${run('The ') + run('mill &amp; the', '<w:b/>')}<w:r><w:t>n</w:t><w:tab/><w:t>pier</w:t><w:br/><w:t>shut.</w:t></w:r>`,
    ) +
      paragraph(`${run('It is ')}<w:ins w:id="1">${run('very old')}</w:ins>${run('.')}`) +
      paragraph(run('We go.')),
  );
  it.each([
    ['a.html', html],
    ['a.docx', word],
  ])('%s reads as it was typed, once saved', async (name, content) => {
    const edit = fc.tuple(fc.nat(60), fc.nat(8), fc.constantFrom('', 'x', ' and the ', '<&>', '. It is', '\n\nIt'));
    const words = (text) => text.replace(/\s/g, '');
    await fc.assert(
      fc.asyncProperty(fc.array(edit, { maxLength: 4 }), async (edits) => {
        const draft = await edited(name, content, (text) =>
          edits.reduce((now, [at, length, typed]) => now.slice(0, at) + typed + now.slice(at + length), text),
        );
        const { bytes } = await saveDraft(draft, [{ start: 4, end: 20, text: 'Check.' }]);
        expect(words((await copyDraft(await edited(name, bytes, (text) => text))).text)).toBe(words(draft.text));
      }),
      { ...SEEDED, numRuns: 60 },
    );
  });

  it('keeps its headings and quotations while it is edited', async () => {
    const draft = await edited('a.docx', WORD, (text) =>
      text.replace('It leaks.', 'It leaks.\n\nIt is damp.').replace('We left', 'We all left'),
    );
    const { page, locate } = await readDraft(draft);
    const quoted = page.sentences.findIndex(({ text }) => text === 'We all left last year.');
    expect(page.sentences[0].role).toBe('heading');
    expect(page.sentences.map((sentence) => sentence.quoted === true).indexOf(true)).toBe(quoted);
    expect(locate(quoted, { start: 12, end: 21 })).toBeNull();
  });
});

describe('a copy', () => {
  it('of a Word document keeps links, bold, numbers, tables and footnotes', async () => {
    const { html, text } = await copyDraft(
      await edited('a.docx', WORD, (words) => words.replace('sold last year', 'sold in 2018')),
    );
    expect(html).toContain('<strong>mill</strong>');
    expect(html).toContain(
      '<a href="https://example.org/a?b=1&amp;c=2">the engineers</a> [sic].<sup><a href="#note-1">1</a></sup>',
    );
    expect(html).toContain(
      '<ol type="1" start="3"><li>It was sold in 2018.<ul><li>It is empty.</li></ul></li><li>It leaks.</li></ol>',
    );
    expect(text).toBe(
      'The mill\n\nThe mill shut last year, say the engineers [sic].[1]\n\n3. It was sold in 2018.\n  • It is empty.\n4. It leaks.\n\n' +
        'We left last year.\n\nPier\tState\nNorth\tIt shut last year.\n\n1. They left too.',
    );
  });

  it('of a web page has its story and its notes, and nothing that runs', async () => {
    const page = `<link rel="canonical" href="https://example.org/news/a"><nav><a href="/">Home</a></nav><article><h1>The mill</h1>
      <p onclick="go()">It shut last year, say <a href="../b">the engineers</a> and <a href=" javascript:go()">their [old] friends</a>.<sup><a href="#n">1</a></sup></p>
      <p hidden>A secret.</p><script>go()</script><img src="x" onerror="go()"></article><footer><ol><li id="n">They left.</li></ol></footer>`;
    const { html, text } = await copyDraft(
      await edited('a.html', page, (words) => words.replace('last year', 'in 2018')),
    );
    expect(html).toContain('<a href="https://example.org/b">the engineers</a>');
    expect(html).not.toMatch(/go\(\)|secret|Home|<img/);
    expect(text).toBe('The mill\n\nIt shut in 2018, say the engineers and their [old] friends.[1]\n\n1. They left.');
  });

  it('of Markdown is its source, with rich text beside it', async () => {
    const { html, text } = await copyDraft({
      text: `---\ntitle: A\n---\n${STORY}<script>go()</script>`,
      format: 'markdown',
    });
    expect(text).toContain(STORY);
    expect(html).toMatch(/^<h1>The mill<\/h1>.*<strong>mill.*<ol start="3">.*<table>.*They left too/s);
    expect(html).not.toContain('<script');
  });

  it('of a draft with no file is its text', async () => {
    const draft = { text: 'It is [not] *rich*.', format: 'text' } as const;
    expect(await copyDraft(draft)).toEqual({ text: draft.text, html: null });
    expect(await saveDraft(draft)).toEqual({ name: 'draft.txt', bytes: new TextEncoder().encode(draft.text) });
  });
});
