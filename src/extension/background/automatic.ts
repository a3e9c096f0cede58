import browser from 'webextension-polyfill';
import { oneAtATime } from '../one-at-a-time.ts';
import { automaticSites } from '../sites.ts';
import { CONTENT_SCRIPT } from '../tabs.ts';

/** The browser adds the content script to granted sites itself, so other browsing never starts the worker. */
export const registerAutomaticChecks = oneAtATime(async (): Promise<void> => {
  const matches = await automaticSites();
  await browser.scripting.unregisterContentScripts();
  if (matches.length === 0) return;
  await browser.scripting.registerContentScripts([{ id: 'automatic', js: [CONTENT_SCRIPT], matches }]);
});
