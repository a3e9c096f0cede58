import type { Prose, WordKind } from '../reading/prose.ts';

// Both are punctuation, as most of what they hide begins and ends with, so emphasis beside them parses as it did.
/** Covers markup within a sentence. */
export const GAP = '\u2e2c';
/** Covers markup that also ends a paragraph. */
export const BREAK = '\u2e2d';

const PARTS = new RegExp(`${GAP}+|${BREAK}+|[^${GAP}${BREAK}]+`, 'g');

/** Adds text that stands at `offset`, but for its covered parts. */
export function addUncovered(prose: Prose, text: string, offset: number, kind: WordKind): void {
  for (const { 0: part, index } of text.matchAll(PARTS)) {
    if (part[0] === BREAK) prose.beginParagraph();
    else if (part[0] === GAP) prose.passMarkup();
    else prose.add(part, offset + index, offset + index + part.length, kind);
  }
}
