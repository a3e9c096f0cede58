// A draft's ways out: as its own file, and as rich and plain text for the clipboard.
import type { Rewrite } from '../rewrites/types.ts';
import { type Draft, type DraftFile, originOf, readOriginal } from './draft.ts';
import { FORMATS, loadFormat } from './file-format.ts';
import { saveDocument } from './index.ts';
import { carry, editsBetween, movesOf } from './saving/differences.ts';
import type { Note } from './types.ts';

export interface Copy {
  text: string;
  /** Safe to paste anywhere. Null if the format has no rich text. */
  html: string | null;
}

/** The draft's file with all that has been accepted or typed since. The notes' spans are in the draft's text. */
export async function saveDraft(draft: Draft, notes: readonly Note[] = [], madeAt?: Date): Promise<DraftFile> {
  const { file, edits } = await changesOf(draft);
  const moves = movesOf(edits);
  const changes = { edits, notes: notes.map((note) => ({ ...note, ...carry(moves, note, 'before') })), madeAt };
  return { name: file.name, bytes: await saveDocument(draft.format, file.bytes, changes, originOf(draft)) };
}

export async function copyDraft(draft: Draft): Promise<Copy> {
  const { file, edits, isSource } = await changesOf(draft);
  const raw = await (await loadFormat(draft.format)).toHtml?.(file.bytes, edits, originOf(draft));
  if (raw === undefined) return { text: draft.text, html: null };
  const { toRichText } = await import('./saving/rich-text.ts');
  const { html, text } = toRichText(raw);
  return { html, text: isSource ? draft.text : text };
}

async function changesOf({
  text,
  format,
  file,
}: Draft): Promise<{ file: DraftFile; edits: Rewrite[]; isSource: boolean }> {
  if (!file) {
    const name = `draft${FORMATS[format].extensions[0]}`;
    return { file: { name, bytes: new TextEncoder().encode(text) }, edits: [], isSource: true };
  }
  const original = await readOriginal(format, file);
  return { file, edits: editsBetween(original.text, text), isSource: !original.layout };
}
