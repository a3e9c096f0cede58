// What a tab knows about its page. The highlights, the card, the badge, the popup and the panel are all drawn from it.

import type { Day, PartialDate } from '../calendar/index.ts';
import type { Finding } from '../engine/findings.ts';
import type { Page, PageDates } from '../page/types.ts';
import type { WikiView } from '../page/wiki/view.ts';
import type { Tag } from '../wikipedia/tags.ts';
import type { Answer, Progress, SearchEnding } from '../wikipedia/types.ts';

export interface PageFinding extends Finding {
  /** Names its sentence for as long as the page has it, whatever else comes or goes. */
  id: string;
}

export interface CheckedPage extends Pick<Page, 'url' | 'title' | 'kind' | 'dateStyle' | 'unread'> {
  /** After the user's own date is applied. */
  dates: PageDates;
  /** Some of its text is in posts or comments, which the page's date doesn't apply to. */
  hasPosts: boolean;
}

/** The search of a wiki's history. `id` is the finding that it is or was for, or null for all. */
export interface HistoryState {
  /** By the finding's id. */
  answers: Record<string, Answer>;
  /** The number of sentences that a search for all would look for. */
  open: number;
  running: (Progress & { id: string | null }) | null;
  ending: (SearchEnding & { id: string | null }) | null;
}

/**
 * Why a tab can't be read: the browser keeps extensions off the page, local files need the user's leave in the
 * browser's settings, or the user has yet to press the toolbar button or the shortcut on this tab.
 */
export type Blocked = 'restricted' | 'file' | 'needs-click';

/** The edit that is being gathered on a wiki. */
export interface TaggingState {
  view: WikiView;
  currentUrl: string;
  /** The wiki shows this page because the user has just saved it. */
  isJustSaved: boolean;
  /** Both by the finding's id. A problem says why its tag could not be put in place. */
  queued: Record<string, Tag>;
  problems: Record<string, string>;
  failure: string | null;
  isBusy: boolean;
}

/** The tags gathered for an article, by the finding's id. */
export interface KeptEdit {
  tags: [id: string, tag: Tag][];
  /** The revision from which they went to the wiki's editor, if they have. */
  sentFrom: number | null;
}

/** A kind of document that has no prose for us to read. */
export type NotAPage = 'pdf' | 'data' | 'media';

export interface TabState {
  status: 'idle' | 'checking' | 'done' | 'no-text' | 'unsupported-language' | NotAPage | 'error';
  /** Why the check failed, written for the user. */
  error: string | null;
  /** In sentences. The total is 0 until the page has been read. */
  progress: { done: number; total: number };
  page: CheckedPage | null;
  /** The page date that the user set. */
  userDate: PartialDate | null;
  /** The day that the user chose to check for, or null for today. */
  chosenDay: Day | null;
  /** In page order: every sentence that is in a list. */
  findings: PageFinding[];
  /** The last good day of each claim that is not dismissed, as known today. Choosing another day never moves them. */
  expiries: Day[];
  /** Those of claims of unknown age that must have expired by the day chosen. */
  moreExpiries: Day[];
  /** The id of the finding last gone to, while it is listed and not dismissed. */
  chosen: string | null;
  /** Set when a dismissal or date holds for this visit only, because it could not be stored. */
  unsaved: 'private' | 'failed' | null;
  /** Null unless the page is a revision on a MediaWiki site. */
  history: HistoryState | null;
  tagging: TaggingState | null;
}

export const IDLE: TabState = {
  status: 'idle',
  error: null,
  progress: { done: 0, total: 0 },
  page: null,
  userDate: null,
  chosenDay: null,
  findings: [],
  expiries: [],
  moreExpiries: [],
  chosen: null,
  unsaved: null,
  history: null,
  tagging: null,
};
