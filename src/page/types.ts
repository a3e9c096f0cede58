// A page as plain data, which survives the trip through JSON between the extension's parts.
import type { DateStyle, Day, PartialDate } from '../calendar/index.ts';
import type { Span } from '../text/span.ts';

export type DateSource =
  | 'user'
  | 'front-matter'
  | 'metadata'
  | 'byline'
  | 'url'
  | 'last-modified'
  | 'post'
  | 'history'
  | 'git'
  | 'tag'
  | 'as-of';

export interface SourcedDate {
  date: PartialDate;
  source: DateSource;
}

/** When text was written. A bound says only "on this date or earlier". */
export interface Written extends SourcedDate {
  basis: 'exact' | 'bound';
}

export interface PageDates {
  published: SourcedDate | null;
  modified: SourcedDate | null;
  /** Readers are told of an update, too soon after publication to change `written`. */
  updateShown?: boolean;
  /** What a sentence with no date of its own is counted from. */
  written: Written | null;
  /** The two readings of a date such as 03/04/2019 that nothing on the page settles. */
  ambiguous?: [Day, Day];
}

export type SentenceRole = 'title' | 'heading' | 'prose' | 'item' | 'caption' | 'cell';

/** A maintenance template on a sentence. */
export interface WikiTag {
  name: 'as-of' | 'needs-update' | 'update-after' | 'when';
  /** The date that {{As of}} or {{Update after}} was given. For the others, the month of tagging. */
  date?: PartialDate;
}

/** A claim that an infobox or a table makes by its layout. The span is in the sentence's text. */
export interface WikiFact extends Span {
  kind: 'old-figure' | 'post' | 'version';
  asOf: PartialDate | null;
  /** How many facts of its kind and date come before it in its box. */
  rank: number;
}

/** What a wiki's markup says about a sentence. */
export interface WikiMarks {
  tags: WikiTag[];
  /** The date of the newest source that it cites, and that source's address. */
  citedOn?: PartialDate;
  citedUrl?: string;
  /** It stands under a heading such as "History". */
  inHistory?: boolean;
  fact?: WikiFact;
  /** The link that edits its section. */
  editUrl?: string;
}

export interface PageSentence {
  text: string;
  role: SentenceRole;
  /** Sentences of one paragraph, heading, item or cell share a number. */
  block: number;
  /** The sentence starts inside a quotation: a block quote, or one opened before it. */
  quoted?: boolean;
  /** Inline code, which is never reworded. */
  code?: Span[];
  /** Where the page shows something, such as a footnote mark, that the text leaves out. */
  gaps?: Span[];
  /** The date of its post in a thread or live blog; null if that is unknown and the page's date doesn't apply. */
  posted?: Written | null;
  wiki?: WikiMarks;
}

export type PageKind = 'article' | 'wiki' | 'docs' | 'thread';

/** What a reader sees on a page, but was not read. */
export interface Unread {
  /** The share of the prose that reading everything would add, or 0 if that is little. */
  share: number;
  /** Much of the window is a frame from another site, which can't be read at all. */
  sealedFrame: boolean;
}

export interface Page {
  status: 'ok' | 'no-text' | 'unsupported-language';
  url: string | null;
  title: string | null;
  kind: PageKind;
  dateStyle: DateStyle;
  dates: PageDates;
  sentences: PageSentence[];
  /** Set only where that is much. */
  unread?: Unread;
}
