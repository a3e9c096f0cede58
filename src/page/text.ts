import { markQuoted } from '../text/follow-quotes.ts';
import type { Span } from '../text/span.ts';
import { createCodeFinder } from './content/code-spans.ts';
import { findDateStyle } from './date-style.ts';
import { sampleText, withStatus } from './language.ts';
import { checkSentenceCount, checkSize } from './limits.ts';
import { findLoneLines, isHeadline } from './line-breaks.ts';
import { findSentences } from './sentences/index.ts';
import { sourceOffset } from './sentences/tidy.ts';
import type { Page, PageSentence, SentenceRole } from './types.ts';

export interface Paragraph extends Span {
  role: SentenceRole;
  /** It is a block quotation. */
  quoted?: boolean;
}

export interface TextReading {
  page: Page;
  paragraphs: Paragraph[];
  /** Where each sentence stands in the input. */
  spans: Span[];
  /** Where an offset in a sentence, such as either end of a rewrite, stands in the input. */
  inputOffset(index: number, offset: number): number;
}

interface Line {
  start: number;
  text: string;
  quoted: boolean;
}

const LINE = /([^\r\n\u2029]*)(?:\r\n?|\n|\u2029|$)/g;
const LIST_MARKER = /^\s*(?:[-*•]|\d{1,2}[.)])\s+(?=\S)/;
/** A rule across the page, or under a heading. */
const RULE = /^\s*[-=_*~]{3,}\s*$/;
/** Email's way to quote. ">50%" is a figure. */
const QUOTE_MARKS = /^[ \t\ufeff]{0,8}>(?![\d=])[> ]*/gm;

/** Reads plain text. A blank line ends a paragraph, and so does a break that isn't a wrap. The page has no dates. */
export function readText(input: string): TextReading {
  checkSize(input.length);
  const { text, paragraphs } = findParagraphs(input);
  return readParagraphs(text, paragraphs);
}

/** `text` is the input with its marks of quoting blanked out. */
export function findParagraphs(input: string): { text: string; paragraphs: Paragraph[] } {
  const text = input.replace(QUOTE_MARKS, (marks) => ' '.repeat(marks.length));
  const paragraphs: Paragraph[] = [];
  let lines: Line[] = [];
  const flush = (): void => {
    if (lines.length > 0) addParagraphs(paragraphs, lines);
    lines = [];
  };
  for (const { 0: whole, 1: line = '', index } of text.matchAll(LINE)) {
    const quoted = !input.startsWith(line, index);
    // An unmarked line straight after a quotation is the rest of it, wrapped again by a mail program.
    const isRewrapped = !quoted && lines.at(-1)?.quoted === true && /^\p{Ll}/u.test(line);
    const isBlank = line.trim() === '' || RULE.test(line);
    if (isBlank || (!isRewrapped && quoted !== lines.at(-1)?.quoted)) flush();
    if (!isBlank) lines.push({ start: index, text: line, quoted: quoted || isRewrapped });
    if (whole.endsWith('\u2029')) flush();
  }
  flush();
  return { text, paragraphs };
}

/** `code` is the inline code among them, in order. */
export function readParagraphs(text: string, paragraphs: Paragraph[], code: readonly Span[] = []): TextReading {
  const masked = maskCode(text, code);
  const codeIn = createCodeFinder({ source: text, pieces: code.map((span) => ({ ...span, code: true })) });
  const sentences: PageSentence[] = [];
  const spans: Span[] = [];
  for (const [block, { start, end, role, quoted }] of paragraphs.entries()) {
    for (const found of findSentences(text.slice(start, end), masked.slice(start, end))) {
      const span = { start: start + found.start, end: start + found.end };
      const code = codeIn(span);
      sentences.push({ text: found.text, role, block, ...(quoted && { quoted }), ...(code.length > 0 && { code }) });
      spans.push(span);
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
  return { page, paragraphs, spans: spans.slice(0, page.sentences.length), inputOffset: offsetsIn(text, spans) };
}

export function offsetsIn(text: string, sentences: readonly Span[]): TextReading['inputOffset'] {
  return (index, offset) => {
    const span = sentences[index];
    if (!span) throw new RangeError(`There is no sentence ${index}.`);
    return span.start + sourceOffset(text.slice(span.start, span.end), offset);
  };
}

/** Punctuation in code ends no sentence. */
function maskCode(text: string, code: readonly Span[]): string {
  let [masked, done] = ['', 0];
  for (const { start, end } of code) {
    masked += text.slice(done, start) + text.slice(start, end).replace(/[.!?"']/g, '_');
    done = end;
  }
  return masked + text.slice(done);
}

function addParagraphs(paragraphs: Paragraph[], lines: readonly Line[]): void {
  const isLone = findLoneLines(lines.map(({ text }) => text.replace(LIST_MARKER, '')));
  const [first = '', second = ''] = lines.slice(0, 2).map(({ text }) => text);
  if (paragraphs.length === 0 && !LIST_MARKER.test(first)) isLone[0] ||= isHeadline(first, second);
  let open: Paragraph | null = null;
  for (const [at, { start, text, quoted }] of lines.entries()) {
    // In the middle of hard-wrapped prose, a dash or number at the start of a line is not a list marker.
    const mayBeItem: boolean = open?.role !== 'prose' || /:\s*$/.test(lines[at - 1]?.text.slice(-20) ?? '');
    const marker: string = (mayBeItem && LIST_MARKER.exec(text)?.[0]) || '';
    if (!open || marker) {
      open = { start: start + marker.length, end: start, role: marker ? 'item' : 'prose', quoted };
      paragraphs.push(open);
    }
    open.end = start + text.length;
    if (isLone[at]) open = null;
  }
}
