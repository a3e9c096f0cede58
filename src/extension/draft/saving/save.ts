// The story as its own file or on the clipboard, and what is left of its checklist as an export.
import { KINDS } from '../../../claims/kinds/index.ts';
import { claimsToCheck, distinctMentions, wordsOf } from '../../../engine/facts.ts';
import { readOriginal } from '../../../formats/draft.ts';
import type { Exportable } from '../../../formats/export/index.ts';
import { createLineFinder, type LineFinder } from '../../../formats/reading/lines.ts';
import { carry, editsBetween, movesOf } from '../../../formats/saving/differences.ts';
import type { Note } from '../../../formats/types.ts';
import { countWhile } from '../../../text/search.ts';
import { messageOf } from '../../messages.ts';
import { download } from '../../ui/controls/download.ts';
import { type Checklist, notSkipped, openMentions } from '../checklist/checklist.ts';
import type { OpenDraft } from '../editor/state.ts';
import type { Session } from '../session.ts';
import { titleOf } from '../storing/titles.ts';

function notesOf({ facts }: Checklist): Note[] {
  return facts.flatMap((fact) => {
    const first = fact.mentions.find(({ isChecked }) => !isChecked);
    const lines = distinctMentions(fact).map(
      (one) => `${KINDS[one.claim.kind].label} “${wordsOf(one)}”: ${one.claim.note}`,
    );
    return first ? [{ ...first.span, text: `Re-check: ${lines.join('\n')}` }] : [];
  });
}

/** The list, if there is one, is for the text as it now is. */
export async function save(session: Session, list: Checklist | null): Promise<void> {
  const { draft } = session;
  try {
    const { saveDraft } = await import('../../../formats/save-draft.ts');
    const { name, bytes } = await saveDraft(draft, list ? notesOf(list) : [], new Date());
    download(name, new Blob([bytes.slice()], { type: 'application/octet-stream' }));
    session.say(draft.format === 'docx' ? `Saved ${name}, with tracked changes and comments.` : `Saved ${name}.`);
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

/** The editor's lines are the file's own, except for HTML and Word. */
async function lineFinder({ format, file }: OpenDraft, text: string): Promise<LineFinder> {
  const original = file && (await readOriginal(format, file));
  if (!original?.layout) return createLineFinder(text);
  const moves = movesOf(editsBetween(original.text, text));
  return (offset) => {
    const { start } = carry(moves, { start: offset, end: offset }, 'before');
    return original.lines[Math.max(0, countWhile(original.spans, (span) => span.start <= start) - 1)]?.first ?? 1;
  };
}

/** The report with only what the screen shows as open. */
export async function exportable(draft: OpenDraft, list: Checklist): Promise<Exportable> {
  const { text, report } = list.check;
  const lineAt = await lineFinder(draft, text);
  const mentions = openMentions(list);
  const open = new Set<object | undefined>([
    ...mentions.flatMap(({ claim, offer }) => [claim, offer?.edit]),
    ...notSkipped(list.rewrites).map(({ edit }) => edit),
    ...notSkipped(list.questions).map(({ edit }) => edit),
  ]);
  const sentences = list.sentences.map(({ index: _, span, ...sentence }) => {
    const due = new Set(claimsToCheck(sentence));
    const claims = sentence.claims.filter((claim) => open.has(claim) || !due.has(claim));
    return {
      ...sentence,
      line: lineAt(span.start),
      claims,
      ...(due.size > 0 && !claims.some((claim) => due.has(claim)) && { checked: true }),
      rewrites: sentence.rewrites.filter((rewrite) => open.has(rewrite)),
      suggestions: sentence.suggestions.filter((suggestion) => open.has(suggestion)),
    };
  });
  return { ...report, title: report.title ?? titleOf(text), sentences };
}
