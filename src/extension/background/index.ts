// The service worker (an event page in Firefox). Listeners are added at the top level so that their events start it.
import browser from 'webextension-polyfill';
import { answer, type WorkerMessages } from '../messages.ts';
import { PAGES } from '../pages.ts';
import { isAutomatic, onSitesChanged } from '../sites.ts';
import { analyseAll, warmUp } from './analysis.ts';
import { registerAutomaticChecks } from './automatic.ts';
import { showCount } from './badge.ts';
import { runCommand } from './commands.ts';
import { keepEdit, readEdit } from './edits.ts';
import { addSelectionMenu, checkSelection, takeSelection } from './selection.ts';

answer<WorkerMessages>({
  wake: warmUp,
  analyse: (texts, depth, { tab }) => analyseAll(texts, depth, tab?.active ?? true),
  isAutomatic: ({ url }) => isAutomatic(url ?? ''),
  refused: () => {},
  changed: (highlighted, { tab }) => showCount(tab?.id, highlighted),
  takeSelection,
  readEdit,
  keepEdit,
});

browser.commands.onCommand.addListener(runCommand);
browser.contextMenus.onClicked.addListener(checkSelection);

// Chrome runs a second worker for private windows. It has a menu of its own, and leaves the rest to the first.
if (browser.extension.inIncognitoContext) {
  void addSelectionMenu();
} else {
  onSitesChanged(registerAutomaticChecks);
  browser.runtime.onInstalled.addListener(async ({ reason }) => {
    await Promise.all([addSelectionMenu(), registerAutomaticChecks()]);
    if (reason === 'install') await browser.tabs.create({ url: browser.runtime.getURL(PAGES.welcome) });
  });
}
