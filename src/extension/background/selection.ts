// "Check selection" in the context menu. The text waits in memory until the draft page asks for it.
import browser, { type Menus, type Tabs } from 'webextension-polyfill';
import { PAGES } from '../pages.ts';

const waiting = new Map<string, string>();

export async function addSelectionMenu(): Promise<void> {
  await browser.contextMenus.removeAll();
  browser.contextMenus.create({ id: 'selection', title: 'Check selection', contexts: ['selection'] });
}

/** The menu's own copy of the text has lost its paragraph breaks, so it serves only where the page is closed to us. */
async function selectedText(click: Menus.OnClickData, tabId: number): Promise<string> {
  const [injection] = await browser.scripting
    .executeScript({ target: { tabId, frameIds: [click.frameId ?? 0] }, func: () => getSelection()?.toString() })
    .catch(() => []);
  return (injection?.result as string | undefined) || (click.selectionText ?? '');
}

export async function checkSelection(click: Menus.OnClickData, tab?: Tabs.Tab): Promise<void> {
  const id = crypto.randomUUID();
  waiting.set(id, await selectedText(click, tab?.id ?? browser.tabs.TAB_ID_NONE));
  // In the same window, so that a selection from a private window stays in one.
  const windowId = tab && tab.windowId !== browser.windows.WINDOW_ID_NONE ? tab.windowId : undefined;
  await browser.tabs.create({ url: browser.runtime.getURL(`${PAGES.draft}?selection=${id}`), windowId });
}

export function takeSelection(id: string): string | null {
  const text = waiting.get(id) ?? null;
  waiting.delete(id);
  return text;
}
