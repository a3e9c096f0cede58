import type { Span } from '../../../text/span.ts';

export interface Segment<Mark> {
  text: string;
  mark?: Mark;
}

/** Cuts text at its marks. Of two that overlap, the one that starts first wins, and then the longer. */
export function segments<Mark extends Span>(text: string, marks: readonly Mark[]): Segment<Mark>[] {
  const parts: Segment<Mark>[] = [];
  let done = 0;
  for (const mark of marks.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    if (mark.start < done) continue;
    parts.push({ text: text.slice(done, mark.start) }, { text: text.slice(mark.start, mark.end), mark });
    done = mark.end;
  }
  return [...parts, { text: text.slice(done) }];
}
