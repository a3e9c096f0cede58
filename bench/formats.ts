// Times each input format and each export, without the model, on the same generated prose.
import { strToU8, zipSync } from 'fflate';
import { markdownTable } from 'markdown-table';
import { loadPrinter, OUTPUT_FORMATS } from '../src/cli/output/index.ts';
import { decodeText } from '../src/formats/decode.ts';
import { FILE_FORMATS, type FileFormat } from '../src/formats/file-format.ts';
import { readDocument } from '../src/formats/index.ts';
import { checkBytes } from '../src/library/check.ts';
import { fieldsOf, readRecord } from '../src/library/record.ts';
import { readText } from '../src/page/text.ts';

const TODAY = '2027-01-02';
const SIZES = [40, 2_000, 20_000];
const RUNS = 3;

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
    case 'html':
      return strToU8(`<!doctype html><article>${many(`<p>${before}<em>${marked}</em>${after}</p>\n`)}</article>`);
    case 'docx': {
      const body = many(`<w:p>${run(before)}${run(marked, '<w:rPr><w:i/></w:rPr>')}${run(after)}</w:p>`);
      return zipSync({ 'word/document.xml': strToU8(`<w:document><w:body>${body}</w:body></w:document>`) });
    }
  }
}

/** CPU milliseconds for each size, the best of several runs. `prepare` is not timed. */
async function row(name: string, prepare: (sentences: number) => () => unknown): Promise<string[]> {
  const cells = [name];
  for (const size of SIZES) {
    const work = prepare(size);
    let best = Number.POSITIVE_INFINITY;
    for (let run = 0; run < RUNS; run++) {
      const start = process.cpuUsage();
      await work();
      const { user, system } = process.cpuUsage(start);
      best = Math.min(best, (user + system) / 1000);
    }
    cells.push(best.toFixed(best < 10 ? 1 : 0));
  }
  return cells;
}

const rows = [['CPU ms', ...SIZES.map((size) => `${size.toLocaleString('en')} sentences`)]];

for (const format of FILE_FORMATS) {
  rows.push(
    await row(`Read ${format}`, (size) => {
      const file = { path: 'sample', format, bytes: sample(format, size) };
      return () => readDocument(format, file.bytes, { today: TODAY });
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
  const printer = await loadPrinter({ format, colour: false });
  rows.push(
    await row(`Write ${format}`, (size) => {
      const sentences = Array.from({ length: size / 2 }, () => pair.sentences).flat();
      const report = { ...pair, url: 'https://example.org/news/harbour', sentences };
      return () => printer.document({ id: 'sample', path: 'sample', report });
    }),
  );
}

console.log(markdownTable(rows, { align: ['l', ...SIZES.map(() => 'r')] }));
