import type { Day } from '../calendar/index.ts';
import { InputError } from '../limits.ts';
import type { PageDates } from '../page/types.ts';
import { type Draft, readOriginal } from './draft.ts';
import { requireFormat } from './file-format.ts';
import { readDocument } from './index.ts';

export interface OpenedDraft extends Required<Draft> {
  /** The dates of the file or its name, which its text alone may not give. */
  dates: PageDates;
}

/** A file of any format as text to edit. */
export async function openDraft(name: string, bytes: Uint8Array, today: Day): Promise<OpenedDraft> {
  const [format, file] = [requireFormat(name), { name, bytes }];
  const { page } = await readDocument(format, bytes, { path: name, today });
  const { text, layout } = await readOriginal(format, file);
  if (layout && page.status === 'unsupported-language') throw new InputError('The document is not in English.');
  return { text, format, file, dates: page.dates };
}
