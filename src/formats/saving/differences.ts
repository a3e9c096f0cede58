// What someone did to a text, from how it was and how it is.
import { diffArrays } from 'diff';
import type { Rewrite } from '../../rewrites/types.ts';
import { countWhile } from '../../text/search.ts';
import type { Span } from '../../text/span.ts';

/** Lines, then words, each with the gap after it so that a gap alone is no likeness; then words and marks. */
const TOKENS = [/[^\n]+\n*|\n+/g, /\S+\s*|\s+/g, /\n+|[^\S\n]+|[\p{L}\p{M}\p{N}]+|./gsu];
/** The search takes the square of this. Past it, the stretch counts as replaced whole. */
const MOST_DIFFERENCES = 2_000;

const GAP = '\n\n';

/** The edits, in order, that turn `before` into `after`. */
export function editsBetween(before: string, after: string): Rewrite[] {
  let edits: Rewrite[] = before === after ? [] : [{ start: 0, end: before.length, replacement: after }];
  for (const token of TOKENS) edits = edits.flatMap((edit) => narrow(before, edit, token));

  // "last year" to "in 2018" is one change, though the space between the words stayed.
  const joined: Rewrite[] = [];
  for (const edit of edits) {
    const last = joined.at(-1);
    if (last && before.slice(last.end, edit.start) === ' ') {
      Object.assign(last, { end: edit.end, replacement: `${last.replacement} ${edit.replacement}` });
    } else joined.push(attachToPrevious(before, edit, last?.end ?? 0));
  }
  return joined;
}

/** A new paragraph between two others could belong to either. People start one at the end of the first. */
function attachToPrevious(before: string, edit: Rewrite, earliest: number): Rewrite {
  const { start, end, replacement } = edit;
  const at = start - GAP.length;
  if (end > start || at < earliest || !replacement.endsWith(GAP) || !before.startsWith(GAP, at)) return edit;
  return { start: at, end: at, replacement: GAP + replacement.slice(0, -GAP.length) };
}

function narrow(before: string, edit: Rewrite, token: RegExp): Rewrite[] {
  const [old, fresh] = [before.slice(edit.start, edit.end).match(token), edit.replacement.match(token)];
  const changes = old && fresh && diffArrays(old, fresh, { maxEditLength: MOST_DIFFERENCES });
  if (!changes) return [edit];
  const edits: Rewrite[] = [];
  let at = edit.start;
  for (const { value, added, removed } of changes) {
    const text = value.join('');
    if ((added || removed) && edits.at(-1)?.end !== at) edits.push({ start: at, end: at, replacement: '' });
    if (!added) at += text.length;
    if (added) (edits.at(-1) as Rewrite).replacement += text;
    if (removed) (edits.at(-1) as Rewrite).end = at;
  }
  return edits;
}

/** An edit as the place that it took before, and the place that it takes after. */
export interface Move {
  before: Span;
  after: Span;
}

export function movesOf(edits: readonly Rewrite[]): Move[] {
  let growth = 0;
  return edits.map(({ start, end, replacement }) => {
    const after = { start: start + growth, end: start + growth + replacement.length };
    growth = after.end - end;
    return { before: { start, end }, after };
  });
}

/** Where a span is on the other side of the edits. It grows to take in any edit that it cuts. */
export function carry(moves: readonly Move[], span: Span, to: keyof Move): Span {
  const from = to === 'after' ? 'before' : 'after';
  const offsetOf = (side: keyof Span): number => {
    const offset = span[side];
    const move = moves[countWhile(moves, (it) => it[from].start < offset + (side === 'start' ? 1 : 0)) - 1];
    if (!move) return offset;
    return offset < move[from].end ? move[to][side] : offset - move[from].end + move[to].end;
  };
  const start = offsetOf('start');
  return { start, end: Math.max(start, offsetOf('end')) };
}
