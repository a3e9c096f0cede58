import { markQuoted } from '../text/follow-quotes.ts';
import type { Span } from '../text/span.ts';
import { findDateStyle } from './date-style.ts';
import { sampleText, withStatus } from './language.ts';
import { checkSentenceCount, checkSize } from './limits.ts';
import { findSentences } from './sentences/index.ts';
import { sourceOffset } from './sentences/tidy.ts';
import type { Page, PageSentence } from './types.ts';

export interface TextReading {
  page: Page;
  /** Where each sentence stands in the input. */
  spans: Span[];
  /** Where an offset in a sentence, such as either end of a rewrite, stands in the input. */
  inputOffset(index: number, offset: number): number;
}

interface Paragraph extends Span {
  role: 'prose' | 'item';
}

const LINE = /([^\r\n\u2029]*)(?:\r\n?|\n|\u2029|$)/g;
const LIST_MARKER = /^\s*(?:[-*•]|\d{1,2}[.)])\s+/;

/** Reads plain text, in which a blank line ends a paragraph. The page has no dates. */
export function readText(input: string): TextReading {
  checkSize(input.length);
  const sentences: PageSentence[] = [];
  const spans: Span[] = [];
  for (const [block, { start, end, role }] of findParagraphs(input).entries()) {
    for (const found of findSentences(input.slice(start, end))) {
      sentences.push({ text: found.text, role, block });
      spans.push({ start: start + found.start, end: start + found.end });
      checkSentenceCount(sentences.length);
    }
  }
  markQuoted(sentences);
  const page: Page = {
    ...withStatus(sentences),
    url: null,
    title: null,
    kind: 'article',
    dateStyle: findDateStyle(sampleText(sentences)),
    dates: { published: null, modified: null, written: null },
  };
  return {
    page,
    spans: spans.slice(0, page.sentences.length),
    inputOffset(index, offset) {
      const span = spans[index];
      if (!span) throw new RangeError(`There is no sentence ${index}.`);
      return span.start + sourceOffset(input.slice(span.start, span.end), offset);
    },
  };
}

function findParagraphs(input: string): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  let open: Paragraph | null = null;
  let previous = '';
  for (const { 0: whole, 1: line = '', index } of input.matchAll(LINE)) {
    const blank = line.trim() === '';
    // In the middle of hard-wrapped prose, a dash or number at the start of a line is not a list marker.
    const mayBeItem: boolean = open?.role !== 'prose' || previous.trimEnd().endsWith(':');
    const marker: string = (!blank && mayBeItem && LIST_MARKER.exec(line)?.[0]) || '';
    if (!blank && (!open || marker)) {
      open = { start: index + marker.length, end: index, role: marker ? 'item' : 'prose' };
      paragraphs.push(open);
    }
    if (open && !blank) open.end = index + line.length;
    if (blank || whole.endsWith('\u2029')) open = null;
    previous = line;
  }
  return paragraphs;
}
