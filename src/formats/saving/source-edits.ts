// An edit of the words becomes edits of the source that leave all the markup among those words in place.
import type { Rewrite } from '../../rewrites/types.ts';
import { countWhile } from '../../text/search.ts';
import type { Span } from '../../text/span.ts';
import { spansIn } from '../reading/layout.ts';
import { type Piece, sourceIn } from '../reading/prose.ts';

export interface SourceEdits {
  /** Each lies within one stretch of text. A replacement is not escaped, and `\n` in it starts a paragraph. */
  words: Rewrite[];
  /** The source between paragraphs that have been joined. */
  joins: Span[];
}

/** Where markup cuts the old words into several stretches, `into` is the index of the one that gets the new. */
export function toSourceEdits(pieces: readonly Piece[], edits: readonly Rewrite[], into: 0 | -1): SourceEdits {
  const found: SourceEdits = { words: [], joins: [] };
  for (const edit of edits) {
    // Paragraphs pair off with those of the replacement, so that each keeps its own style.
    const breaks = spansIn(pieces, edit).filter(({ isBreak }) => isBreak && edit.end > edit.start);
    const texts = edit.replacement.split(/\n+/);
    const kept = Math.min(breaks.length, texts.length - 1);
    found.joins.push(...breaks.slice(kept).map(({ source }) => source));
    for (let index = 0; index <= kept; index++) {
      const start = breaks[index - 1]?.end ?? edit.start;
      const end = index < kept ? Math.max(start, (breaks[index] as Piece).start) : Math.max(start, edit.end);
      const replacement = texts.slice(index, index < kept ? index + 1 : undefined).join('\n');
      for (const part of replaceWords(pieces, { start, end, replacement }, into)) found.words.push(part);
    }
  }
  return found;
}

/** The stretches of source that hold these words. */
export function sourcesOf(pieces: readonly Piece[], span: Span): Span[] {
  const sources: Span[] = [];
  for (const piece of span.end > span.start ? spansIn(pieces, span) : []) {
    if (piece.isBreak) continue;
    const source = sourceIn(piece, span);
    const last = sources.at(-1);
    if (last && source.start >= last.start && source.start <= last.end) last.end = source.end;
    else sources.push({ ...source });
  }
  return sources;
}

function replaceWords(pieces: readonly Piece[], { replacement, ...span }: Rewrite, into: number): Rewrite[] {
  const sources = sourcesOf(pieces, span);
  if (sources.length > 0 && pieceAt(pieces, span.start)?.isBreak !== true) {
    return sources.map((source) => ({ ...source, replacement: source === sources.at(into) ? replacement : '' }));
  }
  const at = insertionPoint(pieces, span.start);
  const deletions = sources.map((source) => ({ ...source, replacement: '' }));
  return replacement === '' ? deletions : [{ start: at, end: at, replacement }, ...deletions];
}

/** New words take the style of those before them, or at the start of a paragraph of those after. */
function insertionPoint(pieces: readonly Piece[], offset: number): number {
  const before = pieceAt(pieces, offset - 1);
  if (before && !before.isBreak) return sourceIn(before, { start: offset - 1, end: offset }).end;
  const after = pieces[countWhile(pieces, ({ start }) => start < offset)];
  if (!after) throw new RangeError('The document has no text to edit.');
  return after.source.start;
}

function pieceAt(pieces: readonly Piece[], offset: number): Piece | undefined {
  return spansIn(pieces, { start: offset, end: offset + 1 })[0];
}
