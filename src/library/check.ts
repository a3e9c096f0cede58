// One document in, one report out. Each format's code is loaded when a document first needs it.

import { basename } from 'node:path';
import { type Day, isDay } from '../calendar/index.ts';
import { checkPage } from '../engine/check.ts';
import type { CheckSettings, Report } from '../expiry/types.ts';
import type { Draft } from '../formats/draft.ts';
import type { PlacedSentence } from '../formats/export/findings.ts';
import type { FileFormat } from '../formats/file-format.ts';
import { writtenFrom } from '../page/dates/written.ts';
import type { Page } from '../page/types.ts';
import { analyser } from './analyser.ts';
import type { DocumentRecord } from './record.ts';

export interface FileReport extends Report {
  sentences: PlacedSentence[];
}

export interface FileBytes {
  path: string;
  format: FileFormat;
  bytes: Uint8Array;
}

interface PlacedPage {
  page: Page;
  /** The line on which each sentence starts. */
  lines: number[];
}

/** The record's own dates come before those of the settings. */
export async function checkRecord(record: DocumentRecord, settings: CheckSettings): Promise<Report> {
  const { content, format, url, today = settings.today, published = settings.published } = record;
  const { page } =
    format === 'html' ? await readHtml(content, url, today, false) : await readLines({ text: content, format });
  return checkPage({ ...page, url: page.url ?? url }, analyser, { ...settings, today, published });
}

export async function checkBytes(file: FileBytes, settings: CheckSettings): Promise<FileReport> {
  const { page, lines } = await readBytes(file, settings.today);
  const report = await checkPage(page, analyser, settings);
  return { ...report, sentences: report.sentences.map((sentence, index) => ({ ...sentence, line: lines[index] })) };
}

export async function readBytes({ path, format, bytes }: FileBytes, today: Day): Promise<PlacedPage> {
  if (format === 'docx') {
    const { docxToMarkdown } = await import('../formats/docx.ts');
    const { page, lines } = await readLines({ text: docxToMarkdown(bytes), format: 'markdown' });
    // Paragraphs stand on every other line.
    return { page, lines: lines.map((line) => (line + 1) / 2) };
  }
  const { decodeHtml, decodeText } = await import('../formats/decode.ts');
  if (format === 'html') return readHtml(decodeHtml(bytes), null, today, true);
  const { page, lines } = await readLines({ text: decodeText(bytes), format });
  return { page: format === 'markdown' ? withPostDate(page, path) : page, lines };
}

/** Jekyll and Docusaurus keep a post's date in its name: `2019-03-06-roadworks.md`. */
function withPostDate(page: Page, path: string): Page {
  const date = /^(\d{4}-\d\d-\d\d)-/.exec(basename(path))?.[1];
  if (page.dates.published || !date || !isDay(date)) return page;
  const published = { date, source: 'url' } as const;
  return { ...page, dates: { ...page.dates, published, written: writtenFrom(published, page.dates.modified) } };
}

async function readHtml(html: string, url: string | null, today: Day, lines: boolean): Promise<PlacedPage> {
  const [{ parseHtml, sourceLines }, { readPage }] = await Promise.all([
    import('../formats/html/dom.ts'),
    import('../page/read.ts'),
  ]);
  const reading = await readPage(parseHtml(html, { lines }), { url, today });
  return { page: reading.page, lines: lines ? sourceLines(reading) : [] };
}

async function readLines(draft: Draft): Promise<PlacedPage> {
  const { readDraft } = await import('../formats/draft.ts');
  const { page, spans } = await readDraft(draft);
  let line = 1;
  const lines = spans.map(({ start }, index) => {
    line += draft.text.slice(spans[index - 1]?.start ?? 0, start).match(/\r\n?|\n/g)?.length ?? 0;
    return line;
  });
  return { page, lines };
}
