// "Check selection" in the context menu. What was selected waits in memory until the draft page asks for it.
import browser, { type Menus, type Tabs } from 'webextension-polyfill';
import type { Selected, SelectionReader } from '../content/selection.ts';
import script from '../content/selection.ts?iife';
import { PAGES } from '../pages.ts';

const waiting = new Map<string, Selected>();

export async function addSelectionMenu(): Promise<void> {
  await browser.contextMenus.removeAll();
  browser.contextMenus.create({ id: 'selection', title: 'Check selection', contexts: ['selection'] });
}

/** The menu's own copy of the text has lost its paragraph breaks, so it serves only where the page is closed to us. */
async function readSelection(click: Menus.OnClickData, tabId: number): Promise<Selected> {
  const target = { tabId, frameIds: [click.frameId ?? 0] };
  const func = (): unknown => (globalThis as SelectionReader).readBestBeforeSelection?.();
  const [injection] = await browser.scripting
    .executeScript({ target, files: [`/${script}`] })
    .then(() => browser.scripting.executeScript({ target, func }))
    .catch(() => []);
  const { text, writtenOn = null } = (injection?.result ?? {}) as Partial<Selected>;
  return { text: text || (click.selectionText ?? ''), writtenOn };
}

export async function checkSelection(click: Menus.OnClickData, tab?: Tabs.Tab): Promise<void> {
  const id = crypto.randomUUID();
  waiting.set(id, await readSelection(click, tab?.id ?? browser.tabs.TAB_ID_NONE));
  // In the same window, so that a selection from a private window stays in one.
  const windowId = tab && tab.windowId !== browser.windows.WINDOW_ID_NONE ? tab.windowId : undefined;
  await browser.tabs.create({ url: browser.runtime.getURL(`${PAGES.draft}?selection=${id}`), windowId });
}

export function takeSelection(id: string): Selected | null {
  const selected = waiting.get(id) ?? null;
  waiting.delete(id);
  return selected;
}
