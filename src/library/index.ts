// What `import … from 'best-before'` gives.
import type { DateStyle } from '../calendar/index.ts';
import type { Report, Sensitivity } from '../expiry/types.ts';
import { requireFormat } from '../formats/file-format.ts';
import { checkBytes, checkRecord, type FileReport } from './check.ts';
import { readFileBytes } from './files.ts';
import { fieldsOf, readRecord } from './record.ts';
import { parseSettings } from './settings.ts';

export type { ClaimKind } from '../claims/kind-names.ts';
export type { Claim } from '../claims/types.ts';
export type { Report, Sensitivity, SentenceReport, Verdict } from '../expiry/types.ts';
export { toCsv, toJson, toMarkdown } from '../formats/export/index.ts';
export { InputError, LIMITS } from '../limits.ts';
export { applyRewrites } from '../rewrites/index.ts';
export type { Rewrite, Suggestion } from '../rewrites/types.ts';
export type { DateStyle, FileReport };

export interface CheckOptions {
  /** When the text was written, such as `2019-03-06`, `2019-03` or `2019`. Replaces the document's own date. */
  published?: string;
  /** The day to check for. The default is today. */
  today?: string;
  sensitivity?: Sensitivity;
  /** How rewrites and reasons write dates. The default is guessed from the text. */
  dateStyle?: DateStyle;
}

export type CheckInput = ({ html: string } | { markdown: string } | { text: string }) & CheckOptions & { url?: string };

/** Rejects with an `InputError` if the document can't be checked. */
export async function check(input: CheckInput): Promise<Report> {
  return checkRecord(
    readRecord(fieldsOf(input)),
    parseSettings({ sensitivity: input.sensitivity, dateStyle: input.dateStyle }),
  );
}

/** Checks an .html, .md, .txt or .docx file. Each sentence also has its `line`. */
export async function checkFile(path: string, options: CheckOptions = {}): Promise<FileReport> {
  const [format, settings] = [requireFormat(path), parseSettings(options)];
  return checkBytes({ path, format, bytes: await readFileBytes(path) }, settings);
}
