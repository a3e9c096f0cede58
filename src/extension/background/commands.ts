import browser, { type Tabs } from 'webextension-polyfill';
import { askTab } from '../messages.ts';
import { checkTab } from '../tabs.ts';

/** Any shortcut checks the page first. If the page can't be read, the popup opens to say why. */
export async function runCommand(command: string, tab?: Tabs.Tab): Promise<void> {
  if (tab?.id === undefined) return;
  if (await checkTab(tab.id)) return browser.action.openPopup();
  // The tab may leave the page before it answers.
  const sent = command === 'check' ? askTab(tab.id, 'announce') : askTab(tab.id, 'step', command === 'next' ? 1 : -1);
  await sent.catch(() => {});
}
