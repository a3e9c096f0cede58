// What a tab knows about its page. The content script owns it; the popup and the panel show it.
import type { SentenceReport } from '../expiry/types.ts';
import type { Page, PageDates, WikiMarks } from '../page/types.ts';
import type { Day, PartialDate } from '../time/calendar.ts';
import type { Answer, Ending, Progress } from '../wikipedia/types.ts';

export interface Finding extends SentenceReport {
  /** Its place among the page's sentences. It can change when the page does. */
  index: number;
  dismissed: boolean;
  quoted?: boolean;
  wiki?: WikiMarks;
}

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
  ending: (Ending & { index: number | null }) | null;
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
  /** In page order: every sentence that has expired or will, has a date to reword, or has a wiki's tag. */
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

/** Highlighted findings are the ones that the badge counts. */
export function isHighlighted(finding: Finding): boolean {
  return finding.verdict === 'expired' && !finding.dismissed;
}
