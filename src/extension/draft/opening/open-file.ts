import { localDay } from '../../../calendar/index.ts';
import { InputError } from '../../../limits.ts';
import { checkSize } from '../../../page/limits.ts';
import { messageOf } from '../../messages.ts';
import type { OpenDraft } from '../editor/state.ts';
import type { Session } from '../session.ts';

type Opened = Pick<OpenDraft, 'text' | 'format' | 'file' | 'writtenOn'>;

/** Throws an error that is fit to show. */
export async function openBytes(name: string, bytes: Uint8Array): Promise<Opened> {
  const { openDraft } = await import('../../../formats/open-draft.ts');
  const { dates, ...draft } = await openDraft(name, bytes, localDay(new Date()));
  if (!draft.text.trim()) throw new InputError('It has no text.');
  return { ...draft, writtenOn: dates.written?.basis === 'exact' ? dates.written.date : null };
}

/** What was set on an empty page was meant for the story that comes next. */
export function beginFrom(session: Session, opened: Opened): void {
  const { text, writtenOn, runsOn, dateStyle } = session.draft;
  session.begin(text.trim() ? opened : { ...opened, writtenOn: writtenOn ?? opened.writtenOn, runsOn, dateStyle });
  if (text.trim()) session.say('This is a new draft. The one before it is under Drafts.');
}

export async function openFile(session: Session, file: File): Promise<void> {
  try {
    checkSize(file.size);
    beginFrom(session, await openBytes(file.name, new Uint8Array(await file.arrayBuffer())));
    session.say(`Opened ${file.name} as a new draft.`);
  } catch (problem) {
    session.say(`${file.name} could not be opened. ${messageOf(problem)}`, true);
  }
}
