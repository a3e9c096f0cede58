// What `fix` does with a report: edits, notes on facts, and the dates that it leaves to a person.
import { needsRecheck } from '../engine/findings.ts';
import type { Report, SentenceReport } from '../expiry/types.ts';
import type { Note, Reading } from '../formats/types.ts';
import type { Rewrite, Suggestion } from '../rewrites/types.ts';
import { describeSuggestion } from './output/wording.ts';

interface FoundChanges {
  edits: Rewrite[];
  notes: Note[];
  left: { line: number; advice: string }[];
}

const BLOCKED = 'The file’s markup is in the way of an edit to this sentence.';

export function findChanges(reading: Reading, { sentences }: Report): FoundChanges {
  const changes: FoundChanges = { edits: [], notes: [], left: [] };
  for (const [index, sentence] of sentences.entries()) {
    if (reading.ignored[index]) continue;
    const { rewrites, suggestions, claims, text } = sentence;
    const edits = rewrites.flatMap((rewrite) => {
      const span = reading.locate(index, rewrite);
      return span ? [{ ...span, replacement: rewrite.replacement }] : [];
    });
    // A sentence's rewrites may depend on one another, as a date and its verb's tense do.
    const isBlocked = edits.length < rewrites.length;
    if (!isBlocked) changes.edits.push(...edits);
    const line = reading.lines[index]?.first ?? 1;
    for (const suggestion of [...(isBlocked ? rewrites.map(asSuggestion) : []), ...suggestions]) {
      changes.left.push({ line, advice: describeSuggestion(text, suggestion) });
    }
    const words = claims.find(({ due }) => due) ?? claims[0] ?? { start: 0, end: text.length };
    if (needsRecheck(sentence)) changes.notes.push({ ...reading.place(index, words), text: commentOn(sentence) });
  }
  return changes;
}

function asSuggestion({ start, end, replacement }: Rewrite): Suggestion {
  return { start, end, options: [replacement], why: BLOCKED };
}

function commentOn({ verdict, reason, claims }: SentenceReport): string {
  const reasons = verdict === 'lasting' || verdict === 'current' ? [] : [reason];
  const notes = claims.filter(({ due, main }) => due && !(main && reasons.length > 0)).map(({ note }) => note);
  return `Re-check: ${[...new Set([...reasons, ...notes])].join('\n')}`;
}
