import { execFileSync } from 'node:child_process';
import { requireFormat } from '../../src/formats/file-format.ts';
import { readDocument, saveDocument } from '../../src/formats/index.ts';

export const TODAY = '2027-01-02';
export const SEEDED = { seed: 2027, numRuns: 200 };

export const read = (path, content) => readDocument(requireFormat(path), Buffer.from(content), { path, today: TODAY });

export const textsOf = async (path, content) => (await read(path, content)).page.sentences.map(({ text }) => text);

/** Each sentence as "line role: text", with ">" before a quoted one. */
export async function outline(path, content) {
  const { page, lines } = await read(path, content);
  return page.sentences.map(({ role, text, quoted }, at) => `${lines[at].first} ${quoted ? '> ' : ''}${role}: ${text}`);
}

/** The file with each "last year" reworded where that is allowed. */
export async function reword(path, content, replacement = 'in 2018') {
  const { page, locate } = await read(path, content);
  const edits = page.sentences.flatMap(({ text }, index) =>
    Array.from(text.matchAll(/last year/g), ({ index: start }) => locate(index, { start, end: start + 9 }))
      .filter(Boolean)
      .map((span) => ({ ...span, replacement })),
  );
  return Buffer.from(await saveDocument(requireFormat(path), Buffer.from(content), { edits }, { path, today: TODAY }));
}

export const pandoc = (input, ...args) => execFileSync('pandoc', ['--wrap=none', ...args], { input });

export const wordFrom = (markdown) => pandoc(markdown, '-f', 'markdown', '-t', 'docx', '-o', '-');

export const fromWord = (bytes, changes) =>
  String(pandoc(bytes, '-f', 'docx', '-t', 'markdown', `--track-changes=${changes}`));
