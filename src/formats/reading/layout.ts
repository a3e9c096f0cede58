// Words without their markup, and what the markup said of them.
import { type Paragraph, readParagraphs, type TextReading } from '../../page/text.ts';
import { countWhile } from '../../text/search.ts';
import type { Span } from '../../text/span.ts';
import type { PlacedPage } from '../types.ts';

/** Each list is in order. */
export interface Layout {
  paragraphs: Paragraph[];
  /** Inline code. */
  code: Span[];
  /** What an edit must not touch. An empty span, such as the edge of a link, is a place that it must not cross. */
  fixed: Span[];
}

/** The spans, of a list in order, that share a character with `span` or lie empty within it. */
export function spansIn<Item extends Span>(spans: readonly Item[], { start, end }: Span): Item[] {
  return spans.slice(
    countWhile(spans, (span) => span.end <= start),
    countWhile(spans, (span) => span.start < end),
  );
}

export function readLayout(text: string, layout: Layout): PlacedPage {
  return placeSentences(readParagraphs(text, layout.paragraphs, layout.code), layout);
}

export function placeSentences(
  { page, spans, inputOffset }: Omit<TextReading, 'paragraphs'>,
  { paragraphs, fixed }: Layout,
): PlacedPage {
  const place = (index: number, { start, end }: Span): Span => {
    const from = inputOffset(index, start);
    // Measuring to the last character leaves out a footnote mark that follows it.
    return { start: from, end: end > start ? inputOffset(index, end - 1) + 1 : from };
  };
  return {
    page,
    spans,
    place,
    locate(index, rewrite) {
      const span = place(index, rewrite);
      const isQuoted = spansIn(paragraphs, spans[index] as Span)[0]?.quoted;
      return isQuoted || spansIn(fixed, span).length > 0 ? null : span;
    },
  };
}
