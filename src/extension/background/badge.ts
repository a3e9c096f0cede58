import browser from 'webextension-polyfill';
import { askTab } from '../messages.ts';

const MOST_SHOWN = 999;

/** The browser takes a tab's badge and title away when the tab leaves the page. */
export async function showCount(tabId: number | undefined, count: number): Promise<void> {
  if (tabId === undefined) return;
  await setBadge(tabId, count);
  // Setting it fails only if the tab has closed.
  confirm(tabId, count).catch(() => {});
}

/** The tab may leave while any count is on its way, and the next page would wear it. So each is confirmed once set. */
async function confirm(tabId: number, shown: number): Promise<void> {
  const current = await askTab(tabId, 'countHighlighted').catch(() => 0);
  if (current === shown) return;
  await setBadge(tabId, current);
  await confirm(tabId, current);
}

async function setBadge(tabId: number, count: number): Promise<void> {
  const text = count > MOST_SHOWN ? `${MOST_SHOWN}+` : String(count || '');
  const title = count ? `Best Before: ${count} probably out of date` : '';
  await Promise.all([
    browser.action.setBadgeText({ tabId, text }),
    browser.action.setBadgeBackgroundColor({ tabId, color: '#9a4a00' }),
    browser.action.setBadgeTextColor({ tabId, color: '#ffffff' }),
    browser.action.setTitle({ tabId, title }),
  ]);
}
