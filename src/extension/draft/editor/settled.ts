// Ticks and skips belong to places in the text, so they outlast any change to the wording around them.
import type { ChangeDesc, Transaction } from '@codemirror/state';
import { overlap, type Span } from '../../../text/span.ts';

/** `reviewed` words had no open fact when dates were reworded, so rewording doesn't add one to them. */
export const SETTLEMENTS = ['checked', 'skipped', 'reviewed'] as const;
export type Settlement = (typeof SETTLEMENTS)[number];

export interface Settled extends Span {
  as: Settlement;
}

/** Text that was last taken out, with its marks counted from its start. */
export interface Cutting {
  text: string;
  settled: Settled[];
}

function within<Mark extends Span>(marks: readonly Mark[], from: number, to: number, newStart: number): Mark[] {
  return marks.flatMap((mark) => {
    const [start, end] = [Math.max(mark.start, from), Math.min(mark.end, to)];
    return start < end ? [{ ...mark, start: start - from + newStart, end: end - from + newStart }] : [];
  });
}

/** An accepted edit says the same in other words, so marks take in the new ones. */
export function afterAccepting(marks: readonly Settled[], changes: ChangeDesc): Settled[] {
  return marks.map(({ start, end, as }) => ({ start: changes.mapPos(start, -1), end: changes.mapPos(end, 1), as }));
}

/** Marks stay on the words that are left and never cover new ones. Words that are cut and pasted bring theirs along. */
export function afterTyping(
  marks: readonly Settled[],
  { changes, startState }: Pick<Transaction, 'changes' | 'startState'>,
  lastCutting: Cutting | null,
): { settled: Settled[]; cutting: Cutting | null } {
  const parts: Settled[][] = [];
  let cutting = lastCutting;
  changes.iterGaps((from, to, length) => parts.push(within(marks, from, from + length, to)));
  changes.iterChangedRanges((from, to) => {
    if (to - from > 1) cutting = { text: startState.sliceDoc(from, to), settled: within(marks, from, to, 0) };
  });
  changes.iterChanges((_from, _to, start, _end, inserted) => {
    if (inserted.toString() === cutting?.text) parts.push(within(cutting.settled, 0, inserted.length, start));
  });
  return { settled: parts.flat(), cutting };
}

/** The parts of the marks that lie outside all the spans. */
export function outside<Mark extends Span>(marks: readonly Mark[], spans: readonly Span[]): Mark[] {
  const ordered = spans.toSorted((a, b) => a.start - b.start);
  return marks.flatMap((mark) => {
    const parts: Mark[] = [];
    let { start } = mark;
    for (const cut of [...ordered.filter((span) => overlap(span, mark)), { start: mark.end, end: mark.end }]) {
      if (cut.start > start) parts.push({ ...mark, start, end: cut.start });
      start = Math.max(start, cut.end);
    }
    return parts;
  });
}
