// The footnotes and maintenance tags that follow a sentence, and that a new tag has to come after.
import type { WikiTag } from '../../page/types.ts';
import { type Call, parseCall, tagOfCall } from '../../page/wiki/template-call.ts';
import type { Markup } from '../wikitext/mask.ts';
import { isFootnote, isInlineTag } from '../wikitext/templates.ts';

/** White space that stays within a paragraph. */
const GAP = /^(?: |&nbsp;)*\n? *$/;

export function callOf({ source }: Markup): Call | null {
  return source.startsWith('{{') ? parseCall(source.slice(2, -2).split('|')) : null;
}

export function tagOf(piece: Markup): WikiTag | null {
  const call = callOf(piece);
  return call && tagOfCall(call);
}

/** On a line of its own, a dated template is a banner unless it is known not to be. */
export function isNote(piece: Markup, opensLine = false): boolean {
  const call = callOf(piece);
  if (piece.shown) return false;
  if (!call) return /^<ref\b/i.test(piece.source);
  return isFootnote(call) || tagOfCall(call) !== null || (!opensLine && isInlineTag(call));
}

/** A comment, or a closing tag or silent template that touches what it follows, can stand between two notes. */
function isBetweenNotes({ source, shown }: Markup, gap: string): boolean {
  return source.startsWith('<!--') || (gap === '' && !shown && /^(?:<\/|\{\{)/.test(source));
}

/** Of the markup after a sentence's end, all up to its last note. */
export function notesAfter(end: number, following: readonly Markup[], wikitext: string): Markup[] {
  let count = 0;
  for (const [index, piece] of following.entries()) {
    const gap = wikitext.slice(following[index - 1]?.end ?? end, piece.start);
    if (!GAP.test(gap)) break;
    if (isNote(piece, gap.includes('\n'))) count = index + 1;
    else if (!isBetweenNotes(piece, gap)) break;
  }
  return following.slice(0, count);
}
