import { render } from 'preact';
import browser from 'webextension-polyfill';
import type { Blocked } from '../state.ts';
import { TabView } from '../ui/tab/view.tsx';

/** Chrome's counterpart of Firefox's sidebar, which the polyfill doesn't cover. */
declare const chrome: { sidePanel: { open(options: { windowId?: number }): Promise<void> } };

export async function showPopup(tabId: number, started: Promise<Blocked | null>): Promise<void> {
  // A panel opens only straight from a click, so the window must be known by then.
  const { id: windowId } = await browser.windows.getCurrent();
  const openPanel = async (): Promise<void> => {
    await (browser.sidebarAction?.open() ?? chrome.sidePanel.open({ windowId }));
    window.close();
  };
  render(<TabView tabId={tabId} started={started} onOpenPanel={openPanel} />, document.body);
}
