// Text that someone can edit, and the way from its sentences back to their place in it.
import { checkSize } from '../page/limits.ts';
import { type FileFormat, loadFormat } from './file-format.ts';
import type { Origin, PlacedPage, Reading } from './types.ts';

export interface DraftFile {
  name: string;
  /** Keep passing the same array: its reading is remembered by it. */
  bytes: Uint8Array;
}

export interface Draft {
  /** The source, or for HTML and Word the words alone. Lines end in `\n`. */
  text: string;
  format: FileFormat;
  /** The file that it was opened from, which never changes. A draft of HTML or Word needs it. */
  file?: DraftFile;
}

export type DraftReading = PlacedPage;

/** A file must give the same text whenever its draft is opened, so no date in it may count as still to come. */
const LAST_DAY = '2098-12-31';

const originals = new WeakMap<Uint8Array, Promise<Reading>>();

export function originOf({ file }: Pick<Draft, 'file'>): Origin {
  return { path: file?.name, today: LAST_DAY };
}

/** The draft as it was opened. */
export function readOriginal(format: FileFormat, file: DraftFile): Promise<Reading> {
  const reading = originals.get(file.bytes) ?? loadFormat(format).then((it) => it.read(file.bytes, originOf({ file })));
  originals.set(file.bytes, reading);
  return reading;
}

export async function readDraft(draft: Draft): Promise<DraftReading> {
  const { text, format, file } = draft;
  checkSize(text.length);
  const original = file && (await readOriginal(format, file));
  if (!original?.layout) return (await loadFormat(format)).read(text, originOf(draft));
  const { readEditedWords } = await import('./reading/edited-words.ts');
  return readEditedWords(original.text, original.layout, text);
}
