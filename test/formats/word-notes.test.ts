import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import { openDraft } from '../../src/formats/open-draft.ts';
import { copyDraft, saveDraft } from '../../src/formats/save-draft.ts';
import { fromWord, outline, read, reword, SEEDED, TODAY, wordFrom } from './helpers.ts';
import { docx, noteMark, notesPart, paragraph, run } from './word.ts';

const said = (text) => paragraph(run(text));
const BOTH_KINDS = docx(
  paragraph(run('It is shut.') + noteMark('footnote', 2) + noteMark('endnote', 1)) +
    paragraph(`${run('It leaks.')}<w:del>${noteMark('footnote', 3)}</w:del>`) +
    `<w:tbl><w:tr><w:tc>${paragraph(run('It is old.') + noteMark('footnote', 1))}</w:tc></w:tr></w:tbl>`,
  {},
  {
    ...notesPart('footnote', said('It sank last year.'), said('We asked.') + said('They left.'), said('It is gone.')),
    ...notesPart('endnote', said('It sold last year.')),
  },
);
const story = (when) =>
  `It is shut.[^1] It leaks[^2] badly.\n\n[^1]: It was **sold** ${when}.\n\n    > We left last year.\n\n[^2]: It sank ${when}.\n`;
const WORD = wordFrom(story('last year'));

const draftOf = (bytes) => openDraft('a.docx', Buffer.from(bytes), TODAY);
const partOf = (bytes, name) => strFromU8(unzipSync(bytes)[`word/${name}.xml`]);

it('reads the notes that have a mark after the body, in the order of their marks', async () => {
  expect(await outline('a.docx', BOTH_KINDS)).toEqual([
    '1 prose: It is shut.',
    '2 prose: It leaks.',
    '3 cell: It is old.',
    '4 prose: We asked.',
    '5 prose: They left.',
    '6 prose: It sold last year.',
    '7 prose: It sank last year.',
  ]);
});

it('tracks edits to footnotes, but for their quotations', async () => {
  const saved = await reword('a.docx', WORD);
  expect(fromWord(saved, 'accept')).toBe(story('in 2018'));
  expect(fromWord(saved, 'reject')).toBe(story('last year'));
});

it('saves each edit in its own part, with an id of its own', async () => {
  const saved = await reword('a.docx', BOTH_KINDS);
  expect((await read('a.docx', saved)).text).toMatch(/It sold in 2018\.\n\nIt sank in 2018\.$/);
  expect(partOf(saved, 'document')).toBe(partOf(BOTH_KINDS, 'document'));
  const ids = (partOf(saved, 'footnotes') + partOf(saved, 'endnotes')).match(/(?<=<w:(?:ins|del) w:id=")\d+/g);
  expect(new Set(ids).size).toBe(4);
});

it('keeps a new last paragraph in the body, and copies the notes as edited', async () => {
  const draft = await draftOf(WORD);
  draft.text = draft.text.replace('badly.', 'badly.\n\nIt is damp.').replace('sank last year', 'sank in 2018');
  expect((await copyDraft(draft)).text).toMatch(
    /\[2\] badly\.\n\nIt is damp\.\n\n1\. It was sold.*2\. It sank in 2018\.$/s,
  );
});

it('puts a comment in its note, and ends one where the body ends', async () => {
  const draft = await draftOf(WORD);
  const on = (words) => ({
    start: draft.text.indexOf(words),
    end: draft.text.indexOf(words) + words.length,
    text: 'So?',
  });
  const { bytes } = await saveDraft(draft, [on('badly.\n\nIt was'), on('sank')]);
  const commented = [...fromWord(bytes, 'all').matchAll(/\.comment-start[^}]*\}(.*?)\[\]\{\.comment-end/g)];
  expect(commented.map(([, words]) => words)).toEqual(['badly.', 'sank']);
});

it('loses no words, whatever is typed across the body and the notes', async () => {
  const edit = fc.tuple(fc.nat(100), fc.nat(14), fc.constantFrom('', 'x', '<&>', '. It is', '\n\nIt'));
  const words = (text) => text.replace(/\s/g, '');
  await fc.assert(
    fc.asyncProperty(fc.array(edit, { maxLength: 4 }), async (edits) => {
      const draft = await draftOf(BOTH_KINDS);
      for (const [at, length, typed] of edits)
        draft.text = draft.text.slice(0, at) + typed + draft.text.slice(at + length);
      expect(words((await read('a.docx', (await saveDraft(draft)).bytes)).text)).toBe(words(draft.text));
    }),
    { ...SEEDED, numRuns: 60 },
  );
});
