import type { Paragraph } from '../../page/text.ts';
import { countWhile } from '../../text/search.ts';
import type { Span } from '../../text/span.ts';
import { carry, editsBetween, movesOf } from '../saving/differences.ts';
import type { PlacedPage } from '../types.ts';
import { type Layout, readLayout } from './layout.ts';

/** Reads the edited words of an HTML or Word file. Headings, quotations and code stay what they were in the file. */
export function readEditedWords(original: string, layout: Layout, text: string): PlacedPage {
  const moves = movesOf(editsBetween(original, text));
  const forward = (span: Span): Span => carry(moves, span, 'after');
  const paragraphs = Array.from(text.matchAll(/[^\n]+/g), ({ 0: line, index }): Paragraph => {
    const span = { start: index, end: index + line.length };
    // As when the file is saved, a new paragraph is of the same kind as the one that it was split from.
    const { start } = carry(moves, span, 'before');
    const was = layout.paragraphs[countWhile(layout.paragraphs, (paragraph) => paragraph.start <= start) - 1];
    return { role: 'prose', ...was, ...span, ...(line.startsWith('>') && { quoted: true }) };
  });
  const code = layout.code
    .map(forward)
    .filter(({ start, end }, at, all) => end > start && start >= (all[at - 1]?.end ?? 0));
  return readLayout(text, { paragraphs, code, fixed: layout.fixed.map(forward) });
}
