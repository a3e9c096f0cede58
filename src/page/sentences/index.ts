import type { Span } from '../../text/span.ts';
import { HAS_RAISED_DIGIT, TYPED_MARK } from '../footnote-marks.ts';
import { splitSentences } from './split.ts';
import { tidy } from './tidy.ts';

export interface FoundSentence extends Span {
  text: string;
}

const TYPED_MARKS = new RegExp(TYPED_MARK, 'gu');

/** The sentences of a paragraph. `masked` is the same text with any punctuation that must not count blanked out. */
export function* findSentences(paragraph: string, masked = paragraph): Generator<FoundSentence> {
  const plain = HAS_RAISED_DIGIT.test(masked) ? masked.replace(TYPED_MARKS, (mark) => ' '.repeat(mark.length)) : masked;
  for (const span of splitSentences(plain)) {
    const text = tidy(paragraph.slice(span.start, span.end));
    if (/[\p{L}\p{N}]/u.test(text)) yield { ...span, text };
  }
}
