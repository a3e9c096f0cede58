import type { Span } from '../../text/span.ts';
import { trackQuotes } from './quotes.ts';
import { splitSentences } from './split.ts';
import { tidy } from './tidy.ts';

export interface FoundSentence extends Span {
  text: string;
  quoted: boolean;
}

/** The sentences of a paragraph. `masked` is the same text with any punctuation that must not count blanked out. */
export function* findSentences(paragraph: string, masked = paragraph): Generator<FoundSentence> {
  const startsInQuote = trackQuotes(masked);
  for (const span of splitSentences(masked)) {
    const text = tidy(paragraph.slice(span.start, span.end));
    const quoted = startsInQuote(span);
    if (/[\p{L}\p{N}]/u.test(text)) yield { ...span, text, quoted };
  }
}
