// From the paths on the command line to a stream of documents, read no further ahead than the caller asks.
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { extensionOf, FILE_FORMATS, type FileFormat } from '../../formats/file-format.ts';
import { describeError, readAll, readFileBytes } from '../../library/files.ts';
import { InputError } from '../../limits.ts';
import { splitLines } from './lines.ts';
import { type FoundFile, findFiles, type InputFormat, knownFormat, type Selection, STDIN } from './walk.ts';

export type Source = Pick<FoundFile, 'path' | 'named'> &
  (
    | { format: FileFormat; bytes: Uint8Array }
    | { format: 'jsonl'; bytes: Uint8Array; line: number }
    | { error: string }
  );

export const INPUT_FORMATS: readonly InputFormat[] = [...FILE_FORMATS, 'jsonl'];
/** Read as plain text, these would give a report that looks right and isn't. */
const NOT_PLAIN_TEXT = [
  ['html', /^\s*<(?:!doctype|html|head|body|\?xml|!--|(?:p|div|article|h1)\b)/i],
  ['jsonl', /^\s*\{\s*"/],
  ['markdown', /^(?:---|\+\+\+)\r?\n\w+ ?[:=]/],
  ['docx', /^PK\W\W/],
] as const;

export async function* readSources(selection: Selection): AsyncGenerator<Source> {
  for await (const { error, ...file } of findFiles(selection)) {
    try {
      if (error) yield { ...file, error };
      else yield* readFile(file, selection.input);
    } catch (fault) {
      yield { ...file, error: describeError(fault) };
    }
  }
}

export function sizeOf(source: Source): number {
  return 'bytes' in source ? source.bytes.length : 0;
}

/** The size of the input in bytes, or null if some of it comes through a pipe. */
export async function measureSources(selection: Selection): Promise<number | null> {
  let total = 0;
  for await (const { path, error } of findFiles({ ...selection, onSkip: undefined })) {
    const found = await stat(path).catch(() => null);
    if (path === STDIN || found?.isFIFO()) return null;
    if (!error) total += found?.size ?? 0;
  }
  return total;
}

async function* readFile({ path, named }: FoundFile, input?: InputFormat): AsyncGenerator<Source> {
  const format = input ?? (extensionOf(path) ? knownFormat(path) : 'text');
  if (!format) {
    const formats = INPUT_FORMATS.join(', ');
    throw new InputError(`${extensionOf(path)} files can't be read. If it is one of ${formats}, add --input.`);
  }
  if (format === 'jsonl') {
    let line = 0;
    for await (const bytes of splitLines(path === STDIN ? process.stdin : createReadStream(path))) {
      line++;
      if (bytes.some((byte) => byte > 0x20)) yield { path, named, format, bytes, line };
    }
    return;
  }
  const bytes = await (path === STDIN ? readAll(process.stdin) : readFileBytes(path));
  if (!input && !knownFormat(path)) requirePlainText(bytes);
  yield { path, named, format, bytes };
}

function requirePlainText(bytes: Uint8Array): void {
  const opening = new TextDecoder().decode(bytes.subarray(0, 200));
  const format = NOT_PLAIN_TEXT.find(([, pattern]) => pattern.test(opening))?.[0];
  if (format)
    throw new InputError(`This doesn't look like plain text. Add --input ${format}, or --input text if it is.`);
}
