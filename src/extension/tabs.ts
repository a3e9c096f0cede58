// How the popup, the panel and the worker reach a tab.
import browser from 'webextension-polyfill';
import { coalesce } from './coalesce.ts';
import contentScript from './content/index.ts?iife';
import { askTab, messageOf, onTabChanged } from './messages.ts';
import { type Blocked, IDLE, type TabState } from './state.ts';
import { createStateFetcher } from './transfer.ts';

// Without the slash, Firefox would look for the script beside the page that injects it.
export const CONTENT_SCRIPT = `/${contentScript}`;

// Chrome hides the address of its own pages from us, but names them in its refusal.
const CLOSED_FOR_GOOD = /Cannot access an? [\w-]+:\/\/ URL|cannot be scripted/;

export async function activeTabId(): Promise<number> {
  const [tab] = await browser.tabs.query({ active: true, currentWindow: true });
  return tab?.id ?? browser.tabs.TAB_ID_NONE;
}

/** Starts a check, adding the content script if the tab lacks it. Null means that the check is under way. */
export async function checkTab(tabId: number): Promise<Blocked | null> {
  try {
    await askTab(tabId, 'check').catch(async () => {
      const [result] = await browser.scripting.executeScript({ target: { tabId }, files: [CONTENT_SCRIPT] });
      // Firefox reports a failure in the result, and on its own pages gives none.
      if (!result || result.error) throw result?.error;
    });
    return null;
  } catch (error) {
    if (CLOSED_FOR_GOOD.test(messageOf(error))) return 'restricted';
    // The browser shows the address only once the user has given us the tab.
    const url = (await browser.tabs.get(tabId).catch(() => null))?.url;
    if (!url) return 'needs-click';
    return url.startsWith('file:') ? 'file' : 'restricted';
  }
}

/** Gives the listener the tab's state, now and after each change. Returns the way to stop. */
export function watchTab(tabId: number, listener: (state: TabState) => void): () => void {
  let watching = true;
  const fetchState = createStateFetcher((held) => askTab(tabId, 'getStatePart', held));
  const refresh = coalesce(async () => {
    const state = await fetchState().catch(() => IDLE);
    if (watching) listener(state);
  });
  const onUpdated = (id: number, change: { status?: string }): void => {
    if (id === tabId && change.status) void refresh();
  };
  const stopHearing = onTabChanged(tabId, refresh);
  browser.tabs.onUpdated.addListener(onUpdated);
  void refresh();
  return () => {
    watching = false;
    stopHearing();
    browser.tabs.onUpdated.removeListener(onUpdated);
  };
}
