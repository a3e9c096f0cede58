import type { Span } from '../text/span.ts';
import type { Block, NodePiece } from './content/blocks.ts';
import type { Text } from './dom.ts';
import { sourceOffset } from './sentences/tidy.ts';

/** Where a sentence stands in its block's source. */
export interface SentencePlace extends Span {
  block: Block;
}

export interface TextPosition {
  node: Text;
  offset: number;
}

/** Where some words stand, given their offsets in the sentence's text. */
export function placeWithin({ block, start, end }: SentencePlace, words: Span): SentencePlace {
  const source = block.source.slice(start, end);
  return {
    block,
    start: start + sourceOffset(source, words.start),
    end: start + sourceOffset(source, words.end - 1) + 1,
  };
}

export function startOf({ block, start }: SentencePlace): TextPosition {
  const piece = block.pieces[pieceIndex(block, start)] as NodePiece;
  return { node: piece.node, offset: Math.max(0, start - piece.start) };
}

/** Null once the page has changed or removed any of the sentence's text. */
export function rangeOf(place: SentencePlace): Range | null {
  const { block, start, end } = place;
  const pieces = block.pieces.slice(pieceIndex(block, start), pieceIndex(block, end - 1) + 1);
  const last = pieces.at(-1);
  if (!last || !pieces.every((piece) => stillHolds(piece, place))) return null;
  const first = startOf(place);
  const range = live(first.node).ownerDocument.createRange();
  range.setStart(live(first.node), first.offset);
  range.setEnd(live(last.node), end - last.start);
  // A range can't cross the edge of a shadow root: it collapses.
  return range.collapsed ? null : range;
}

/** Ranges are asked for only in a browser. */
function live(node: Text): globalThis.Text {
  return node as globalThis.Text;
}

function stillHolds({ node, data, start: origin }: NodePiece, { start, end }: Span): boolean {
  const from = Math.max(0, start - origin);
  return live(node).isConnected && node.data.startsWith(data.slice(from, end - origin), from);
}

/** The last piece that starts at or before `offset`. */
function pieceIndex({ pieces }: Block, offset: number): number {
  let [low, high] = [0, pieces.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((pieces[middle] as NodePiece).start <= offset) low = middle;
    else high = middle - 1;
  }
  return low;
}
