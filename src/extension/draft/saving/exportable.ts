// What is left of a draft's checklist, as a report to export.
import { claimsToCheck } from '../../../engine/facts.ts';
import { readOriginal } from '../../../formats/draft.ts';
import type { Exportable } from '../../../formats/export/index.ts';
import { createLineFinder, type LineFinder } from '../../../formats/reading/lines.ts';
import { carry, editsBetween, movesOf } from '../../../formats/saving/differences.ts';
import { countWhile } from '../../../text/search.ts';
import { type Checklist, notSkipped, openMentions } from '../checklist/checklist.ts';
import type { OpenDraft } from '../editor/state.ts';
import { titleOf } from '../storing/titles.ts';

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
