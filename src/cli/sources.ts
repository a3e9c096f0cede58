// From the paths on the command line to a stream of documents, read no further ahead than the caller asks.
import { createReadStream } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { extensionOf, type FileFormat, findFormat } from '../formats/file-format.ts';
import type { FileBytes } from '../library/check.ts';
import { describeError, readAll, readFileBytes } from '../library/files.ts';
import { InputError } from '../limits.ts';
import { splitLines } from './lines.ts';

export type InputFormat = FileFormat | 'jsonl';

export type Source =
  FileBytes | { path: string; format: 'jsonl'; bytes: Uint8Array; line: number } | { path: string; error: string };

export const STDIN = '-';
const FORMAT_NAMES = 'HTML, Markdown, text, .docx or JSON Lines';
const JSONL_EXTENSIONS = ['.jsonl', '.ndjson'];
/** Hidden files, installed packages, and the lock file that Word keeps beside an open document. */
const IGNORED = /^(?:\.|~\$|node_modules$)/;
/** Read as plain text, these would give a report that looks right and isn't. */
const NOT_PLAIN_TEXT = [
  ['html', /^\s*<(?:!doctype|html|head|body|\?xml|!--|(?:p|div|article|h1)\b)/i],
  ['jsonl', /^\s*\{\s*"/],
  ['markdown', /^(?:---|\+\+\+)\r?\n\w+ ?[:=]/],
  ['docx', /^PK\W\W/],
] as const;

interface FoundFile {
  path: string;
  /** Why a folder gave nothing to check. */
  error?: string;
}

export async function* readSources(paths: readonly string[], input?: InputFormat): AsyncGenerator<Source> {
  for await (const { path, error } of findFiles(paths, input)) {
    try {
      if (error) yield { path, error };
      else yield* readFile(path, input);
    } catch (fault) {
      yield { path, error: describeError(fault) };
    }
  }
}

/** The size of the input in bytes, or null if some of it comes through a pipe. */
export async function measureSources(paths: readonly string[], input?: InputFormat): Promise<number | null> {
  let total = 0;
  for await (const { path, error } of findFiles(paths, input)) {
    const found = await stat(path).catch(() => null);
    if (path === STDIN || found?.isFIFO()) return null;
    if (!error) total += found?.size ?? 0;
  }
  return total;
}

async function* readFile(path: string, input?: InputFormat): AsyncGenerator<Source> {
  const format = input ?? (extensionOf(path) ? knownFormat(path) : 'text');
  if (!format) throw new InputError(`${extensionOf(path)} files can't be read. If it is ${FORMAT_NAMES}, add --input.`);
  if (format === 'jsonl') {
    let line = 0;
    for await (const bytes of splitLines(path === STDIN ? process.stdin : createReadStream(path))) {
      line++;
      if (bytes.some((byte) => byte > 0x20)) yield { path, format, bytes, line };
    }
    return;
  }
  const bytes = await (path === STDIN ? readAll(process.stdin) : readFileBytes(path));
  if (!input && !knownFormat(path)) requirePlainText(bytes);
  yield { path, format, bytes };
}

function knownFormat(path: string): InputFormat | undefined {
  return JSONL_EXTENSIONS.includes(extensionOf(path)) ? 'jsonl' : findFormat(path);
}

function requirePlainText(bytes: Uint8Array): void {
  const opening = new TextDecoder().decode(bytes.subarray(0, 200));
  const format = NOT_PLAIN_TEXT.find(([, pattern]) => pattern.test(opening))?.[0];
  if (format)
    throw new InputError(`This doesn't look like plain text. Add --input ${format}, or --input text if it is.`);
}

async function* findFiles(paths: readonly string[], input?: InputFormat): AsyncGenerator<FoundFile> {
  for (const path of paths) {
    // Reading a missing file reports it.
    const isFolder = path !== STDIN && (await stat(path).catch(() => null))?.isDirectory();
    let isEmpty = true;
    for await (const found of isFolder ? walk(path, input) : [{ path }]) {
      isEmpty = false;
      yield found;
    }
    if (isEmpty) yield { path, error: `The folder has no ${input ?? FORMAT_NAMES} files.` };
  }
}

/** In order of name. Links to folders aren't followed, since they can form a loop. */
async function* walk(folder: string, input?: InputFormat): AsyncGenerator<FoundFile> {
  try {
    const entries = await readdir(folder, { withFileTypes: true });
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      if (IGNORED.test(entry.name)) continue;
      const path = join(folder, entry.name);
      const format = extensionOf(path) ? knownFormat(path) : input;
      if (entry.isDirectory()) yield* walk(path, input);
      else if (format && format === (input ?? format) && (entry.isFile() || (await isFileLink(path)))) yield { path };
    }
  } catch (error) {
    yield { path: folder, error: describeError(error) };
  }
}

async function isFileLink(path: string): Promise<boolean> {
  return (await stat(path).catch(() => null))?.isFile() ?? false;
}
