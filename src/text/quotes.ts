import type { Span } from './span.ts';

/** Double marks, and the single marks that can't be apostrophes in "it's", "the '90s" or "the players' union". */
const MARK = /"|(?<![\w.,!?])'(?!\d\ds|em\b|til\b|n'|s\b)(?=[^ ])|(?<=[^s ])'(?!\w)|(?<=s)'(?![ \w])/g;

/** The quoted stretches of folded text. A quotation may have opened before it, or stay open after it. */
function findQuotations(folded: string, startsQuoted: boolean): Span[] {
  const spans: Span[] = [];
  const open: string[] = startsQuoted ? [''] : [];
  let start = 0;
  for (const { 0: mark, index } of folded.matchAll(MARK)) {
    const previous = folded.charAt(index - 1);
    const opens = /^[ ([—:]?$/.test(previous)
      ? /[^ ]/.test(folded.charAt(index + 1))
      : open.at(-1) !== mark && /\w/.test(folded.charAt(index + 1));
    if (opens) {
      if (open.length === 0) start = index;
      open.push(mark);
      continue;
    }
    const isClosing =
      mark === '"' ? open.length > 0 || !/\d/.test(previous) : open.at(-1) === mark || /[.,!?]/.test(previous);
    if (!isClosing) continue;
    if (open.length === 0) start = spans.at(-1)?.end ?? 0;
    // A double mark also ends a single one whose close looked like an apostrophe.
    while (mark === '"' && open.at(-1) === "'") open.pop();
    open.pop();
    if (open.length === 0) spans.push({ start, end: index + 1 });
  }
  return open.length > 0 ? [...spans, { start, end: folded.length }] : spans;
}

/** A test of whether an offset lies in a quotation. */
export function quotedAt(folded: string, startsQuoted: boolean): (offset: number) => boolean {
  const quoted = new Uint8Array(folded.length);
  for (const { start, end } of findQuotations(folded, startsQuoted)) quoted.fill(1, start, end);
  return (offset) => quoted[offset] === 1;
}
