// The story as its own file, or on the clipboard.
import { notesOn } from '../../../formats/export/notes.ts';
import { messageOf } from '../../messages.ts';
import { download } from '../../ui/controls/download.ts';
import { counted } from '../../ui/dates/describe-date.ts';
import { type Checklist, stillOpen } from '../checklist/checklist.ts';
import type { Session } from '../session.ts';

/** Word's comments come from the list, which is for the text as it now is. */
export async function save(session: Session, list: Checklist | null): Promise<void> {
  const { draft } = session;
  const facts = list?.facts.map((fact) => ({ mentions: stillOpen(fact) })) ?? [];
  const notes = list ? notesOn(facts, list.check.reading) : [];
  try {
    const { saveDraft } = await import('../../../formats/save-draft.ts');
    const { name, bytes } = await saveDraft(draft, notes, new Date());
    download(name, new Blob([bytes.slice()], { type: 'application/octet-stream' }));
    if (draft.format !== 'docx') session.say(`Saved ${name}.`);
    else if (list) session.say(`Saved ${name}, with changes tracked and ${counted(notes.length, 'comment')}.`);
    else session.say(`Saved ${name}, with changes tracked but no comments, as the check failed.`, true);
  } catch (problem) {
    session.say(`The file could not be saved. ${messageOf(problem)}`, true);
  }
}

export async function copy(session: Session): Promise<void> {
  const { draft } = session;
  try {
    const { copyDraft } = await import('../../../formats/save-draft.ts');
    const { text, html } = await copyDraft(draft);
    await navigator.clipboard.write([new ClipboardItem({ 'text/plain': text, ...(html && { 'text/html': html }) })]);
    session.say('Copied.');
  } catch (problem) {
    session.say(`It could not be copied. ${messageOf(problem)}`, true);
  }
}
