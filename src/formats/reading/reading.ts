// From the prose that a reader has gathered to all that is known of the document.
import type { PageDates } from '../../page/types.ts';
import { countWhile } from '../../text/search.ts';
import type { Span } from '../../text/span.ts';
import type { PlacedPage, Reading } from '../types.ts';
import { readLayout, spansIn } from './layout.ts';
import { createLineFinder, type LineFinder, linesOf } from './lines.ts';
import type { Prose } from './prose.ts';

/** What a document's header or front matter says. */
export interface Heading {
  title?: string | null;
  dates?: PageDates;
}

/** For a format that people edit as words alone. */
export function readWords(prose: Prose, lineAt: LineFinder, placed = readProse(prose, {})): Reading {
  const { paragraphs } = prose.layout;
  const isIgnored = findIgnored(prose);
  return {
    ...placed,
    text: prose.text,
    layout: prose.layout,
    lines: placed.spans.map((span) => linesOf(prose.sourceOf(span), lineAt)),
    ignored: placed.spans.map((span) => isIgnored(spansIn(paragraphs, span)[0])),
    codeBlocks: prose.listings.map((block) => ({
      text: block.text,
      line: lineAt(block.at),
      ignored: isIgnored(block),
    })),
  };
}

/** For a format that people edit as source. */
export function readSource(prose: Prose, source: string, heading: Heading): Reading {
  const { layout: _, ...words } = readWords(prose, createLineFinder(source), readProse(prose, heading));
  return {
    ...words,
    text: source,
    spans: words.spans.map((span) => prose.sourceOf(span)),
    place: (index, part) => prose.sourceOf(words.place(index, part)),
    locate(index, rewrite) {
      const span = words.locate(index, rewrite);
      // Between two of the words there may lie a comment, or the edge of a table.
      const gaps = span ? spansIn(prose.pieces, span).filter(({ start }) => prose.text[start] === ' ') : [];
      const isClear = gaps.every((gap) => /^(?:[\s\\]|&#?\w+;)*$/.test(source.slice(gap.source.start, gap.source.end)));
      return span && isClear ? prose.sourceOf(span) : null;
    },
  };
}

function readProse(prose: Prose, { title, dates }: Heading): PlacedPage {
  const placed = readLayout(prose.text, prose.layout);
  const { page } = placed;
  page.title = title ?? page.sentences.find(({ role }) => role === 'title')?.text ?? null;
  page.dates = dates ?? page.dates;
  return placed;
}

/** A mark covers the paragraph or listing that it stands in, or else the next. */
function findIgnored(prose: Prose): (block: object | undefined) => boolean {
  if (prose.ignoreMarks.length === 0) return () => false;
  const endOf = (span: Span): number => prose.sourceOf(span).end;
  const blocks = [
    ...prose.layout.paragraphs.map((block) => ({ block, end: endOf(block) })),
    ...prose.listings.map((block) => ({ block, end: block.at + 1 })),
  ].sort((a, b) => a.end - b.end);
  const ignored = new Set<object | undefined>(
    prose.ignoreMarks.map((mark) => blocks[countWhile(blocks, ({ end }) => end <= mark)]?.block),
  );
  return (block) => ignored.has(block);
}
