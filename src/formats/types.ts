import type { Day } from '../calendar/index.ts';
import type { Page } from '../page/types.ts';
import type { Rewrite } from '../rewrites/types.ts';
import type { Span } from '../text/span.ts';
import type { Layout } from './reading/layout.ts';

/** A file's bytes, or its text if something else has decoded it. */
export type Content = Uint8Array | string;

/** What is known of a document from outside it. */
export interface Origin {
  /** Its name or folder may hold its date, and its extension may name a dialect, such as .mdx or .xhtml. */
  path?: string;
  url?: string | null;
  today: Day;
}

/** Counted from 1, and inclusive. In a Word document the numbers count paragraphs. */
export interface Lines {
  first: number;
  last: number;
}

export interface CodeBlock {
  /** Its lines as they stand in the source, without fences. */
  text: string;
  /** The line on which `text` starts. */
  line: number;
  /** It follows a `best-before-ignore` comment. */
  ignored: boolean;
}

/** Sentences, and the way from each back to its place in a text. */
export interface PlacedPage {
  page: Page;
  /** Where each sentence stands in the text. */
  spans: Span[];
  /** Where part of a sentence stands in the text. */
  place(index: number, part: Span): Span;
  /** The same for a rewrite; null if it would touch a block quotation, code or markup. */
  locate(index: number, rewrite: Span): Span | null;
}

export interface Reading extends PlacedPage {
  /**
   * The text that a person edits, and that all spans refer to. Lines end in `\n`. It is the source itself, except that
   * HTML and Word give their words alone, with a blank line between paragraphs.
   */
  text: string;
  /** Set where `text` is the words alone: what is known of them that they no longer show. */
  layout?: Layout;
  /** The source lines of each sentence. */
  lines: Lines[];
  /** For each sentence: is it in the paragraph after a `best-before-ignore` comment? */
  ignored: boolean[];
  codeBlocks: CodeBlock[];
}

/** A fact to re-check. Word gets it as a comment, and the other formats leave it out. */
export interface Note extends Span {
  text: string;
}

/** Spans are in the reading's `text`. Edits must not overlap. */
export interface Changes {
  edits: readonly Rewrite[];
  notes?: readonly Note[];
  /** The time of Word's tracked changes and comments. */
  madeAt?: Date;
}

/** What each file of the table in `file-format.ts` exports. */
export interface Format {
  read(content: Content, origin: Origin): Promise<Reading>;
  /** A quicker way to the page alone, if there is one. */
  readPage?(content: Content, origin: Origin): Promise<Page>;
  /** The same file, but for the changes. */
  save(bytes: Uint8Array, changes: Changes, origin: Origin): Promise<Uint8Array>;
  /** The edited document as HTML, which may still hold anything. A format with no rich text leaves this out. */
  toHtml?(bytes: Uint8Array, edits: readonly Rewrite[], origin: Origin): Promise<string>;
}
