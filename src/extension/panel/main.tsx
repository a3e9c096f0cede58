// The side panel shows whichever tab is in front. Opening it checks that tab; moving to another doesn't.
import { render } from 'preact';
import browser from 'webextension-polyfill';
import type { Blocked } from '../state.ts';
import { activeTabId, checkTab } from '../tabs.ts';
import { TabView } from '../ui/tab/view.tsx';

function show(tabId: number, started?: Promise<Blocked | null>): void {
  render(<TabView key={tabId} tabId={tabId} started={started} />, document.body);
}

const [{ id: ownWindow }, first] = await Promise.all([browser.windows.getCurrent(), activeTabId()]);
show(first, checkTab(first));
browser.tabs.onActivated.addListener(({ tabId, windowId }) => windowId === ownWindow && show(tabId));
