import { localDay } from '../../calendar/index.ts';
import { InputError } from '../../limits.ts';
import { checkSize } from '../../page/limits.ts';
import type { StoredDraft } from './store.ts';

/** Throws an error that is fit to show. */
export async function openFile(file: File): Promise<Pick<StoredDraft, 'text' | 'format' | 'writtenOn'>> {
  checkSize(file.size);
  const { openDraft } = await import('../../formats/open-draft.ts');
  const bytes = new Uint8Array(await file.arrayBuffer());
  const { text, format: opened, dates } = await openDraft(file.name, bytes, localDay(new Date()));
  const format = opened === 'markdown' ? opened : 'text';
  if (!text.trim()) throw new InputError('It has no text.');
  return { text, format, writtenOn: dates?.written?.basis === 'exact' ? dates.written.date : null };
}
