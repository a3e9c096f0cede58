// Times reading and saving each input format, and each export, without the model, on the same generated prose.
import { strToU8, zipSync } from 'fflate';
import { markdownTable } from 'markdown-table';
import { loadPrinter, OUTPUT_FORMATS, toBytes } from '../src/cli/output/index.ts';
import { decodeText } from '../src/formats/decode.ts';
import { FILE_FORMATS, type FileFormat } from '../src/formats/file-format.ts';
import { readDocument, saveDocument } from '../src/formats/index.ts';
import { checkBytes } from '../src/library/check.ts';
import { fieldsOf, readRecord } from '../src/library/record.ts';
import { readText } from '../src/page/text.ts';

const TODAY = '2027-01-02';
const SIZES = [40, 2_000, 20_000];
const FILE_COUNTS = [10, 5_000];
const SENTENCES_A_FILE = 10;
const RUNS = 2;

/** A paragraph of two sentences: plain words, emphasised words, plain words. */
const PARAGRAPH = [
  'The harbour road is closed until Friday while the council repairs ',
  'the old sea wall',
  '. The wall was built of local granite, and it was last repaired two years ago.',
] as const;

function sample(format: FileFormat, sentences: number): Uint8Array {
  const [before, marked, after] = PARAGRAPH;
  const many = (paragraph: string): string => paragraph.repeat(sentences / 2);
  const run = (text: string, style = ''): string => `<w:r>${style}<w:t xml:space="preserve">${text}</w:t></w:r>`;
  switch (format) {
    case 'text':
      return strToU8(many(`${before}${marked}${after}\n\n`));
    case 'markdown':
      return strToU8(`---\ndate: 2019-03-06\n---\n${many(`${before}*${marked}*${after}\n\n`)}`);
    case 'rst':
      return strToU8(`:date: 2019-03-06\n\n${many(`${before}*${marked}*${after}\n\n`)}`);
    case 'asciidoc':
      return strToU8(`:revdate: 2019-03-06\n\n${many(`${before}_${marked}_${after}\n\n`)}`);
    case 'html':
      return strToU8(`<!doctype html><article>${many(`<p>${before}<em>${marked}</em>${after}</p>\n`)}</article>`);
    case 'docx': {
      const body = many(`<w:p>${run(before)}${run(marked, '<w:rPr><w:i/></w:rPr>')}${run(after)}</w:p>`);
      return zipSync({ 'word/document.xml': strToU8(`<w:document><w:body>${body}</w:body></w:document>`) });
    }
  }
}

async function cpuMs(work: () => unknown): Promise<number> {
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** CPU milliseconds for each size, the best of several runs. `prepare` is not timed. */
async function row(
  name: string,
  prepare: (sentences: number) => Promise<() => unknown> | (() => unknown),
): Promise<string[]> {
  const cells = [name];
  for (const size of SIZES) {
    const work = await prepare(size);
    let best = Number.POSITIVE_INFINITY;
    for (let run = 0; run < RUNS; run++) best = Math.min(best, await cpuMs(work));
    cells.push(best.toFixed(best < 10 ? 1 : 0));
  }
  return cells;
}

// A folder, as the command meets it: the first count comes before the reader has warmed up, but after it has loaded.
const folders = [['CPU ms', ...FILE_COUNTS.map((count) => `${count.toLocaleString('en')} files`)]];
for (const format of FILE_FORMATS) {
  const bytes = sample(format, SENTENCES_A_FILE);
  const readMany = async (count: number): Promise<void> => {
    for (let file = 0; file < count; file++) await readDocument(format, bytes, { today: TODAY });
  };
  await readMany(1);
  const cells = [`Read ${format}`];
  for (const count of FILE_COUNTS) cells.push((await cpuMs(() => readMany(count))).toFixed(0));
  folders.push(cells);
}
console.log(`${markdownTable(folders, { align: ['l', 'r', 'r'] })}\n`);

const rows = [['CPU ms', ...SIZES.map((size) => `${size.toLocaleString('en')} sentences`)]];

for (const format of FILE_FORMATS) {
  rows.push(
    await row(`Read ${format}`, (size) => {
      const file = { path: 'sample', format, bytes: sample(format, size) };
      return () => readDocument(format, file.bytes, { today: TODAY });
    }),
    await row(`Save ${format}`, async (size) => {
      const bytes = sample(format, size);
      const { text } = await readDocument(format, bytes, { today: TODAY });
      const edits = Array.from(text.matchAll(/Friday/g), ({ 0: old, index }) => ({
        start: index,
        end: index + old.length,
        replacement: '8 March 2019',
      }));
      return () => saveDocument(format, bytes, { edits }, { today: TODAY });
    }),
  );
}
rows.push(
  await row('Read jsonl', (size) => {
    const line = strToU8(JSON.stringify({ text: decodeText(sample('text', size)) }));
    return () => readText(readRecord(fieldsOf(JSON.parse(decodeText(line)))).content);
  }),
);

// Every sentence is a finding with a link, which is the most that an export can have to do.
const pair = await checkBytes({ path: 'sample', format: 'markdown', bytes: sample('markdown', 2) }, { today: TODAY });
for (const format of OUTPUT_FORMATS) {
  const printer = await loadPrinter({ format, colour: false, isGate: false });
  rows.push(
    await row(`Write ${format}`, (size) => {
      const sentences = Array.from({ length: size / 2 }, () => pair.sentences).flat();
      const report = { ...pair, url: 'https://example.org/news/harbour', sentences };
      return () => toBytes(printer.document({ id: 'sample', path: 'sample', report }));
    }),
  );
}

console.log(markdownTable(rows, { align: ['l', ...SIZES.map(() => 'r')] }));
