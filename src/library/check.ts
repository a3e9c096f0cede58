// One document in, one report out. Each format's code is loaded when a document first needs it.

import { checkPage } from '../engine/check.ts';
import type { CheckSettings, Report } from '../expiry/types.ts';
import type { PlacedSentence } from '../formats/export/findings.ts';
import type { FileFormat } from '../formats/file-format.ts';
import { readDocument, readDocumentPage } from '../formats/index.ts';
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

/** The record's own dates come before those of the settings. */
export async function checkRecord(record: DocumentRecord, settings: CheckSettings): Promise<Report> {
  const { content, format, url, today = settings.today, published = settings.published } = record;
  const page = await readDocumentPage(format, content, { url, today });
  return checkPage(page, analyser, { ...settings, today, published });
}

export async function checkBytes(file: FileBytes, settings: CheckSettings): Promise<FileReport> {
  const { page, lines } = await readDocument(file.format, file.bytes, { path: file.path, today: settings.today });
  const report = await checkPage(page, analyser, settings);
  return {
    ...report,
    sentences: report.sentences.map((sentence, index) => ({ ...sentence, line: lines[index]?.first })),
  };
}
