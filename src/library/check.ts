// One document in, one report out. Each format's code is loaded when a document first needs it.
import { analyseAll, judgePage } from '../engine/check.ts';
import { createReport } from '../expiry/judge.ts';
import type { CheckSettings, SentenceReport } from '../expiry/types.ts';
import type { FileFormat } from '../formats/file-format.ts';
import { readDocument, readDocumentPage } from '../formats/index.ts';
import type { Lines, Reading } from '../formats/types.ts';
import type { Written } from '../page/types.ts';
import { analyser } from './analyser.ts';
import { checkCode } from './code.ts';
import type { DocumentRecord } from './record.ts';
import type { FileReport, FileSentence } from './report.ts';

export interface FileBytes {
  path: string;
  format: FileFormat;
  bytes: Uint8Array;
}

/** Given a first report on each sentence, finds dates from outside the document for any of them. */
export type Dater = (sentences: readonly SentenceReport[], lines: readonly Lines[]) => Promise<(Written | null)[]>;

type Parts = Pick<Reading, 'page'> & Partial<Pick<Reading, 'lines' | 'ignored' | 'codeBlocks'>>;

/** Without these, a record needs no places in its source, and a web page is much quicker to read. */
const NEEDS_PLACES = /<pre\b|best-before-ignore/i;

/** The record's own dates come before those of the settings. */
export async function checkRecord(record: DocumentRecord, settings: CheckSettings): Promise<FileReport> {
  const { content, format, url, today = settings.today, published = settings.published } = record;
  const parts: Parts =
    format === 'html' && !NEEDS_PLACES.test(content)
      ? { page: await readDocumentPage(format, content, { url, today }) }
      : partsOf(await readDocument(format, content, { url, today }));
  return checkParts({ ...parts, lines: undefined }, { ...settings, today, published });
}

export async function checkBytes(file: FileBytes, settings: CheckSettings, dater?: Dater): Promise<FileReport> {
  const origin = { path: file.path, today: settings.today };
  return checkParts(partsOf(await readDocument(file.format, file.bytes, origin)), settings, dater);
}

/** The rest of a reading holds the whole parsed source, which can go before the models load. */
function partsOf({ page, lines, ignored, codeBlocks }: Reading): Parts {
  return { page, lines, ignored, codeBlocks };
}

async function checkParts(parts: Parts, settings: CheckSettings, dater?: Dater): Promise<FileReport> {
  const { page, lines, ignored, codeBlocks = [] } = parts;
  const texts = page.sentences.map(({ text }) => text);
  const analyses = await analyseAll(texts, analyser);
  let reports = await judgePage(page, analyses, settings);
  const dates = (lines && (await dater?.(reports, lines))) ?? [];
  if (dates.some(Boolean)) {
    const sentences = page.sentences.map((it, index) => (dates[index] ? { ...it, posted: dates[index] } : it));
    const kept = reports.map((report, index) => (dates[index] ? undefined : report));
    reports = await judgePage({ ...page, sentences }, analyses, settings, { kept });
  }
  const sentences = reports.map(
    (report, index): FileSentence => ({
      ...report,
      ...(lines && { line: lines[index]?.first, lastLine: lines[index]?.last }),
      ...(ignored?.[index] && { accepted: 'comment' }),
    }),
  );
  const code = page.status === 'unsupported-language' ? [] : checkCode(codeBlocks, settings.today);
  return { ...createReport(page, [], settings), ...(code.length > 0 && { status: 'ok' }), sentences, code };
}
