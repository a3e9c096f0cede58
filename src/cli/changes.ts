// What `fix` does with a report: edits, notes on facts, and the dates that it leaves to a person.
import { listFacts } from '../engine/facts.ts';
import type { Report } from '../expiry/types.ts';
import { notesOn } from '../formats/export/notes.ts';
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
  const heeded = sentences
    .map((sentence, index) => ({ ...sentence, index }))
    .filter(({ index }) => !reading.ignored[index]);
  const changes: FoundChanges = { edits: [], notes: notesOn(listFacts(heeded), reading), left: [] };
  for (const { index, rewrites, suggestions, text } of heeded) {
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
  }
  return changes;
}

function asSuggestion({ start, end, replacement }: Rewrite): Suggestion {
  return { start, end, options: [replacement], why: BLOCKED };
}
