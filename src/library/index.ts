// What `import … from 'best-before'` gives.
import type { DateStyle } from '../calendar/index.ts';
import type { Sensitivity } from '../expiry/types.ts';
import { toCsv as exportCsv, toMarkdown as exportMarkdown } from '../formats/export/index.ts';
import { requireFormat } from '../formats/file-format.ts';
import { InputError } from '../limits.ts';
import { checkBytes, checkRecord } from './check.ts';
import { readFileBytes } from './files.ts';
import { fieldsOf, readId, readRecord } from './record.ts';
import { type FileReport, listed, type ReportWithCode } from './report.ts';
import { parseSettings } from './settings.ts';

export type { ClaimKind } from '../claims/kinds/index.ts';
export type { Claim } from '../claims/types.ts';
export type { Report, Sensitivity, SentenceReport, Verdict } from '../expiry/types.ts';
export { toJson } from '../formats/export/index.ts';
export { InputError, LIMITS } from '../limits.ts';
export type { WikiTag } from '../page/types.ts';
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

export type CheckInput = ({ html: string } | { markdown: string } | { text: string }) &
  CheckOptions & { id?: string | number; url?: string };

/** Rejects with an `InputError` if the document can't be checked. */
export async function check(input: CheckInput): Promise<FileReport> {
  const fields = fieldsOf(input);
  const id = readId(fields);
  const settings = parseSettings({ sensitivity: input.sensitivity, dateStyle: input.dateStyle });
  return { ...(id !== undefined && { id }), ...(await checkRecord(readRecord(fields), settings)) };
}

/** Checks a file of any format that the command reads. Each sentence also has its `line`. */
export async function checkFile(path: string, options: CheckOptions = {}): Promise<FileReport> {
  if (typeof path !== 'string') throw new InputError('The path must be a string.');
  const [format, settings] = [requireFormat(path), parseSettings(options)];
  return checkBytes({ path, format, bytes: await readFileBytes(path) }, settings);
}

export const toCsv = (report: ReportWithCode): string => exportCsv(listed(report));
export const toMarkdown = (report: ReportWithCode): string => exportMarkdown(listed(report));
