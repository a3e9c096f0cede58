// Gathers the words of a marked-up source as plain paragraphs, with the way back from each character.
import type { Paragraph } from '../../page/text.ts';
import { countWhile } from '../../text/search.ts';
import type { Span } from '../../text/span.ts';
import type { Layout } from './layout.ts';

export type ParagraphKind = Pick<Paragraph, 'role' | 'quoted'>;
/** `fixed` words are read but never edited. */
export type WordKind = 'words' | 'code' | 'fixed';

/** A stretch of the prose. If its source has another length, as an entity's does, it stands for all of that. */
export interface Piece extends Span {
  source: Span;
  /** The gap between two paragraphs. */
  isBreak?: true;
}

const WORDS_OR_GAP = /[^ \t\n\r\f]+(?: [^ \t\n\r\f]+){0,999}|([ \t\n\r\f]+)/g;

export class Prose {
  text = '';
  readonly layout: Layout = { paragraphs: [], code: [], fixed: [] };
  readonly pieces: Piece[] = [];
  /** Listings, which are not prose, each with the place in the source where it starts. */
  readonly listings: { text: string; at: number }[] = [];
  /** Where the source has a `best-before-ignore` comment. */
  readonly ignoreMarks: number[] = [];

  #kind: ParagraphKind = { role: 'prose' };
  #open: Paragraph | null = null;
  /** White space and breaks wait for the next word, so that none is left at the end of a paragraph. */
  #gap: Span | null = null;

  /** `cause` is the markup that ends the paragraph before, where deleting it would join the two. */
  beginParagraph(kind: ParagraphKind = this.#kind, cause?: Span): void {
    if (this.#open || !this.#gap) this.#gap = cause ?? null;
    this.#kind = kind;
    this.#open = null;
  }

  /** An edit that ran across this place would break the markup. */
  passMarkup(): void {
    const { length } = this.text;
    extend(this.layout.fixed, { start: length, end: length });
    // The markup may stand on either side of a space that is waiting.
    if (this.#open && this.#gap) extend(this.layout.fixed, { start: length + 1, end: length + 1 });
  }

  add(words: string, start: number, end: number, kind: WordKind = 'words'): void {
    const isVerbatim = words.length === end - start;
    for (const { 0: found, 1: gap, index } of words.matchAll(WORDS_OR_GAP)) {
      const source = isVerbatim ? { start: start + index, end: start + index + found.length } : { start, end };
      if (!gap) this.#addWords(found, source, kind);
      else if (this.#open) this.#gap ??= source;
    }
  }

  addComment(text: string, at: number): void {
    if (/^\W*best-before-ignore(?![\w-])/i.test(text)) this.ignoreMarks.push(at);
  }

  /** The last characters of the open paragraph. */
  get ending(): string {
    return this.#open ? this.#ending + (this.#gap ? ' ' : '') : '';
  }
  #ending = '';

  sourceOf({ start, end }: Span): Span {
    const from = sourceIn(this.#pieceAt(start), { start, end }).start;
    return { start: from, end: end > start ? sourceIn(this.#pieceAt(end - 1), { start, end }).end : from };
  }

  #pieceAt(offset: number): Piece {
    return this.pieces[countWhile(this.pieces, ({ start }) => start <= offset) - 1] as Piece;
  }

  #addWords(words: string, source: Span, kind: WordKind): void {
    const previous = this.pieces.at(-1);
    if (this.#open && this.#gap) this.#push(' ', this.#gap);
    if (!this.#open) {
      if (previous) this.#push('\n\n', this.#gap ?? { start: previous.source.end, end: source.start }, true);
      this.#open = { ...this.#kind, start: this.text.length, end: 0 };
      this.layout.paragraphs.push(this.#open);
      this.#ending = '';
    }
    const joinsAt = this.text.length - (this.#gap ? 1 : 0);
    const span = this.#push(words, source);
    this.#gap = null;
    this.#open.end = span.end;
    if (kind === 'code') extend(this.layout.code, span, joinsAt);
    if (kind !== 'words') extend(this.layout.fixed, span);
  }

  #push(words: string, source: Span, isBreak?: true): Span {
    const span = { start: this.text.length, end: this.text.length + words.length };
    this.text += words;
    this.#ending = (this.#ending + words.slice(-24)).slice(-24);
    this.pieces.push({ ...span, source, isBreak });
    return span;
  }
}

/** The source of the part of a piece that lies in `span`. */
export function sourceIn({ start, end, source, isBreak }: Piece, span: Span): Span {
  if (isBreak || end - start !== source.end - source.start) return source;
  const shift = source.start - start;
  return { start: Math.max(start, span.start) + shift, end: Math.min(end, span.end) + shift };
}

/** Adds a span to a list in order, as part of the last if that reaches `joinsAt`. */
function extend(spans: Span[], span: Span, joinsAt = span.start): void {
  const last = spans.at(-1);
  if (last && last.end >= joinsAt) last.end = Math.max(last.end, span.end);
  else spans.push({ ...span });
}
