import { localDay } from '../../calendar/index.ts';
import { InputError } from '../../limits.ts';
import { checkSize } from '../../page/limits.ts';
import type { StoredDraft } from './store.ts';

/** Throws an error that is fit to show. */
export async function openFile(file: File): Promise<Pick<StoredDraft, 'text' | 'format' | 'writtenOn'>> {
  checkSize(file.size);
  const { openDraft } = await import('../../formats/open-draft.ts');
  const { text, format, dates } = await openDraft(file.name, new Uint8Array(await file.arrayBuffer()), {
    parseHtml: (html) => new DOMParser().parseFromString(html, 'text/html'),
    today: localDay(new Date()),
  });
  if (!text.trim()) throw new InputError('It has no text.');
  return { text, format, writtenOn: dates?.written?.basis === 'exact' ? dates.written.date : null };
}
