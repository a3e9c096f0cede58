// A document of any format in, and the same document back out with changes.
import { checkSize } from '../page/limits.ts';
import type { Page } from '../page/types.ts';
import { type FileFormat, loadFormat } from './file-format.ts';
import { withOrigin } from './reading/origin-date.ts';
import type { Changes, Content, Origin, Reading } from './types.ts';

/** Throws `InputError` if the document can't be read. */
export async function readDocument(format: FileFormat, content: Content, origin: Origin): Promise<Reading> {
  checkSize(content.length);
  const reading = await (await loadFormat(format)).read(content, origin);
  return { ...reading, page: withOrigin(reading.page, origin) };
}

/** For a caller that needs no lines or places. */
export async function readDocumentPage(format: FileFormat, content: Content, origin: Origin): Promise<Page> {
  checkSize(content.length);
  const { read, readPage } = await loadFormat(format);
  return withOrigin(readPage ? await readPage(content, origin) : (await read(content, origin)).page, origin);
}

/** A Word document comes back with tracked changes and comments, and any other with the same bytes but for the edits. */
export async function saveDocument(
  format: FileFormat,
  bytes: Uint8Array,
  changes: Changes,
  origin: Origin,
): Promise<Uint8Array> {
  const edits = changes.edits.toSorted((a, b) => a.start - b.start || a.end - b.end);
  if (edits.some(({ start }, index) => start < (edits[index - 1]?.end ?? 0))) throw new RangeError('Edits overlap.');
  return (await loadFormat(format)).save(bytes, { ...changes, edits }, origin);
}
