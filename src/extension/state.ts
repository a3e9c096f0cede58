// What a tab knows about its page. The content script owns it; the popup and the panel show it.

import type { Day, PartialDate } from '../calendar/index.ts';
import type { Finding } from '../engine/findings.ts';
import type { Page, PageDates } from '../page/types.ts';
import type { Answer, Progress, SearchEnding } from '../wikipedia/types.ts';

export interface CheckedPage extends Pick<Page, 'url' | 'title' | 'kind' | 'dateStyle'> {
  /** After the user's own date is applied. */
  dates: PageDates;
}

/** The search of a wiki's history. `index` is the finding that it is or was for, or null for all. */
export interface HistoryState {
  /** By the finding's index. */
  answers: Record<number, Answer>;
  /** The number of sentences that a search for all would look for. */
  open: number;
  running: (Progress & { index: number | null }) | null;
  ending: (SearchEnding & { index: number | null }) | null;
}

export interface TabState {
  status: 'idle' | 'checking' | 'done' | 'no-text' | 'unsupported-language' | 'error';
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
  findings: Finding[];
  /** The index of the sentence last gone to. */
  chosen: number | null;
  /** Set when a dismissal or date holds for this visit only, because it could not be stored. */
  unsaved: 'private' | 'failed' | null;
  /** Null unless the page is a revision on a MediaWiki site. */
  history: HistoryState | null;
}

export const IDLE: TabState = {
  status: 'idle',
  error: null,
  progress: { done: 0, total: 0 },
  page: null,
  userDate: null,
  chosenDay: null,
  findings: [],
  chosen: null,
  unsaved: null,
  history: null,
};
