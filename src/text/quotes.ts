// Finds quotations. Text may be as written or folded, since a mark is judged by its neighbours before its shape.
import type { Span } from './span.ts';

/** One that isn't `opened` runs from the start of its paragraph, and one that isn't `closed` runs to the end. */
export interface Quotation extends Span {
  opened: boolean;
  closed: boolean;
}

interface Mark extends Span {
  double: boolean;
  /** Spaced on both sides or on neither, a straight mark may do `either`. "Players' " is `maybe` a close. */
  role: 'open' | 'close' | 'either' | 'maybe';
}

/** A dash that was read in the wrong encoding ends in a mark: â€”. */
const MARK = /(?<!â€)(?:(?<double>["“”„«»]|``|''|‘‘|’’)|['‘’])/g;
const FREE_BEFORE = /^[\s([{—–:/'‘"“-]?$/;
const FREE_AFTER = /^[\s.,;:!?…)\]—–]?$/;
/** The '90s, 'til and rock 'n' roll. */
const ELISION = /^(?:\d\d(?:s|\b)|(?:em|till?|n|tis|twas|cause|cos|bout|round|s)\b)/i;

function roleOfDouble(mark: string, previous: string, next: string): Mark['role'] {
  const [startsWord, endsWord] = [FREE_BEFORE.test(previous), FREE_AFTER.test(next)];
  if (startsWord !== endsWord) return startsWord ? 'open' : 'close';
  if (/[“„«`‘]/.test(mark)) return 'open';
  return mark === '"' ? 'either' : 'close';
}

function roleOfSingle(before: string, after: string): Mark['role'] | null {
  const [previous, next] = [before.slice(-1), after.charAt(0)];
  if (FREE_BEFORE.test(previous) && !FREE_AFTER.test(next)) return ELISION.test(after) ? null : 'open';
  if (!previous.trim() || /[\p{L}\p{N}]/u.test(next)) return null;
  return /(?:s|in|\d|['‘’]n)$/.test(before) && next === ' ' ? 'maybe' : 'close';
}

function findMarks(text: string): Mark[] {
  return [...text.matchAll(MARK)].flatMap(({ 0: mark, index: start, groups }) => {
    const [end, double] = [start + mark.length, groups?.double !== undefined];
    const role = double
      ? roleOfDouble(mark, text.charAt(start - 1), text.charAt(end))
      : roleOfSingle(text.slice(Math.max(0, start - 2), start), text.slice(end, end + 6));
    return role ? [{ start, end, double, role }] : [];
  });
}

/** Without an opening mark, 12" is a length and the players' is a possessive. */
function closesUnopened(text: string, { start, double, role }: Mark): boolean {
  const previous = text.charAt(start - 1);
  return role === 'close' && (double ? !/\d/.test(previous) : /[.,!?]/.test(previous));
}

/** A single mark before a small letter may be an apostrophe, so unless it is closed it ends with its sentence. */
function leftOpen(text: string, { start, end, double }: Mark): Quotation {
  const stop = double || !/\p{Ll}/u.test(text.charAt(end)) ? null : /[.!?](?= |$)/.exec(text.slice(end));
  return { start, end: stop ? end + stop.index : text.length, opened: true, closed: stop !== null };
}

/** The outermost quotations of one paragraph, in order. */
export function findQuotations(text: string): Quotation[] {
  const marks = findMarks(text);
  const found: Quotation[] = [];
  let open: Mark | null = null;
  let depth = 0;
  for (const [index, mark] of marks.entries()) {
    const { double, role, end } = mark;
    if (!open) {
      if (role === 'open' || role === 'either') [open, depth] = [mark, 1];
      else if (closesUnopened(text, mark))
        found.push({ start: found.at(-1)?.end ?? 0, end, opened: false, closed: true });
      continue;
    }
    if (double !== open.double) continue;
    const next = marks[index + 1];
    if (role === 'maybe' && next && !next.double && next.role !== 'open') continue;
    // A quotation nests in one of its own kind only if a close comes for each.
    const nests = role === 'open' && [1, 2].every((step) => marks[index + step]?.role === 'close');
    if (role !== 'open') depth -= 1;
    else if (nests) depth += 1;
    if (depth > 0) continue;
    found.push({ start: open.start, end, opened: true, closed: true });
    open = null;
  }
  return open ? [...found, leftOpen(text, open)] : found;
}

/** A test of whether an offset lies in a quotation. The text may start inside one that was opened before it. */
export function quotedAt(text: string, startsQuoted: boolean): (offset: number) => boolean {
  const quotations = findQuotations(text);
  const quoted = new Uint8Array(text.length);
  if (startsQuoted) quoted.fill(1, 0, quotations.find(({ opened }) => !opened)?.end);
  for (const { start, end } of quotations) quoted.fill(1, start, end);
  return (offset) => quoted[offset] === 1;
}
