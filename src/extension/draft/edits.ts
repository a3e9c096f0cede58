import type { Span } from '../../text/span.ts';

/** The one stretch of `before` that was replaced to give `after`, and by how much the text grew. */
export function changeBetween(before: string, after: string): Span & { growth: number } {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before[start] === after[start]) start++;
  let tail = 0;
  while (tail < shorter - start && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { start, end: before.length - tail, growth: after.length - before.length };
}

/** Keeps marks on their words until the edited text has been checked. Those that the edit touched are dropped. */
export function carryOver<Mark extends Span>(marks: readonly Mark[], before: string, after: string): readonly Mark[] {
  if (before === after) return marks;
  const { start, end, growth } = changeBetween(before, after);
  return marks.flatMap((mark) => {
    if (mark.end <= start) return [mark];
    return mark.start >= end ? [{ ...mark, start: mark.start + growth, end: mark.end + growth }] : [];
  });
}
