// Every message between the extension's parts, each tied to its reply. All of them travel as JSON.
import browser, { type Runtime } from 'webextension-polyfill';
import type { Day, PartialDate } from '../calendar/index.ts';
import type { Depth } from '../engine/analyser.ts';
import type { Analysis, Report } from '../expiry/types.ts';
import type { Tag } from '../wikipedia/tags.ts';
import type { Selected } from './content/selection.ts';
import type { Blocked, KeptEdit, TabState } from './state.ts';
import type { ReportPart, StatePart } from './transfer.ts';

export interface WorkerMessages {
  /** Starts loading the model, so that it is ready by the time the page has been read. */
  wake(): void;
  /** Only a glance leaves gaps. */
  analyse(texts: string[], depth: Depth): (Analysis | null)[];
  /** Whether the user wants the sender's site checked without asking. */
  isAutomatic(): boolean;
  /** The sender's state has changed. The worker sets the badge; an open popup or panel asks for the state. */
  changed(highlighted: number): void;
  /** The popup could not start a check. It is for an open panel, which would otherwise go on asking for a press. */
  refused(tabId: number, why: Blocked): void;
  /** The text that "Check selection" opened the draft page for. It is given out once. */
  takeSelection(id: string): Selected | null;
  /** The tags gathered for a wiki's article, which outlast its page. */
  readEdit(article: string): KeptEdit | null;
  keepEdit(article: string, edit: KeptEdit): void;
}

export interface TabMessages {
  /** These two are for tools. Our own pages take both in parts, so as never to hold up the page. */
  getState(): TabState;
  getReport(): Report | null;
  getStatePart(held: number[]): StatePart;
  countHighlighted(): number;
  /** Null until a check has finished. */
  getReportPart(from: number): ReportPart | null;
  /** Starts a check, unless one is running or its result still stands. */
  check(): void;
  /** Also reads the text that was left out, and answers when that has been checked. */
  checkAll(): void;
  clear(): void;
  /** Null goes back to the page's own date. */
  setPageDate(date: PartialDate | null): void;
  /** Null goes back to today. */
  setDay(day: Day | null): void;
  goTo(id: string): void;
  /** Says on the page what the check found, once it has finished. */
  announce(): void;
  /** Goes to the next or previous highlight. */
  step(direction: 1 | -1): void;
  setDismissed(id: string, dismissed: boolean): void;
  /** Starts to search a wiki's history for one finding, or with null for all. */
  searchHistory(id: string | null): void;
  cancelSearch(): void;
  /** Reads the article's wikitext for the tags that its page hides. */
  readWikiTags(): void;
  /** Adds a finding's tag to the next edit, or with null takes it out. */
  queueTag(id: string, tag: Tag | null): void;
  /** Opens the wiki's editor with the queued tags, and one more if it is given. */
  openEditor(more: [id: string, tag: Tag] | null): void;
}

type Args<Method> = Method extends (...args: infer A) => unknown ? A : never;
type Result<Method> = Method extends (...args: never[]) => infer R ? R : never;
type Reply = { value: unknown } | { error: string };
interface Request {
  type: string;
  args: unknown[];
}

export type Handlers<Messages> = {
  [Type in keyof Messages]: (
    ...args: [...Args<Messages[Type]>, Runtime.MessageSender]
  ) => Result<Messages[Type]> | Promise<Result<Messages[Type]>>;
};

/** The message arrived and its handler failed, so sending it again won't help. */
export class HandlerError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

async function unwrap<Value>(sent: Promise<unknown>): Promise<Value> {
  const reply = (await sent) as Reply | undefined;
  if (!reply) throw new Error('The extension did not answer.');
  if ('error' in reply) throw new HandlerError(reply.error);
  return reply.value as Value;
}

/** A reply that comes while its page is in the back/forward cache is dropped without a word. */
function failOnRestore(sent: Promise<unknown>): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const onShow = ({ persisted }: PageTransitionEvent): void => {
      if (persisted) reject(new Error('The reply was lost.'));
    };
    addEventListener('pageshow', onShow);
    sent.then(resolve, reject).finally(() => removeEventListener('pageshow', onShow));
  });
}

const ATTEMPTS = 8;
const RETRY_STEP_MS = 100;

/** The browser may stop the worker at any moment, and the next message starts it again. */
export async function askWorker<Type extends keyof WorkerMessages>(
  type: Type,
  ...args: Args<WorkerMessages[Type]>
): Promise<Result<WorkerMessages[Type]>> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await unwrap(failOnRestore(browser.runtime.sendMessage({ type, args })));
    } catch (error) {
      if (error instanceof HandlerError || attempt === ATTEMPTS || isOrphaned()) throw error;
      // The first retry needs no timer, which a background tab would hold up.
      if (attempt > 1) await new Promise((resolve) => setTimeout(resolve, attempt * RETRY_STEP_MS));
    }
  }
}

export function askTab<Type extends keyof TabMessages>(
  tabId: number,
  type: Type,
  ...args: Args<TabMessages[Type]>
): Promise<Result<TabMessages[Type]>> {
  return unwrap(browser.tabs.sendMessage(tabId, { type, args }, { frameId: 0 }));
}

export function answer<Messages>(handlers: Handlers<Messages>): void {
  const byType = new Map(Object.entries(handlers as Record<string, (...args: unknown[]) => unknown>));
  browser.runtime.onMessage.addListener((message: unknown, sender: Runtime.MessageSender) => {
    const { type, args } = message as Request;
    const handler = byType.get(type);
    if (!handler) return undefined;
    return (async (): Promise<Reply> => {
      try {
        return { value: await handler(...args, sender) };
      } catch (error) {
        return { error: messageOf(error) };
      }
    })();
  });
}

function overhear(listener: (request: Request, sender: Runtime.MessageSender) => void): () => void {
  const hear = (message: unknown, sender: Runtime.MessageSender): undefined =>
    void listener(message as Request, sender);
  browser.runtime.onMessage.addListener(hear);
  return () => browser.runtime.onMessage.removeListener(hear);
}

/** Hears that the toolbar button was pressed on a tab, to no avail. Returns the way to stop. */
export function onTabRefused(tabId: number, listener: (why: Blocked) => void): () => void {
  return overhear(({ type, args: [id, why] }) => type === 'refused' && id === tabId && listener(why as Blocked));
}

/** Hears a tab's `changed` messages and leaves the reply to the worker. Returns the way to stop. */
export function onTabChanged(tabId: number, listener: () => void): () => void {
  return overhear(({ type }, { tab }) => type === 'changed' && tab?.id === tabId && listener());
}

/** A content script outlives an update or removal of its extension, cut off from it. */
export function isOrphaned(): boolean {
  return !browser.runtime?.id;
}
