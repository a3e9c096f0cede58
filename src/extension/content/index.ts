// The content script. It is added when the user asks for a check, or by the browser on a site checked automatically.
import { answer, askWorker, isOrphaned, type TabMessages } from '../messages.ts';
import { reportPart, statePart } from '../transfer.ts';
import { Tab } from './tab.ts';

// The popup and the browser may both add the script. One left behind by an update doesn't count.
const world = globalThis as { isBestBeforeOrphaned?: () => boolean };

if (world.isBestBeforeOrphaned?.() !== false) {
  world.isBestBeforeOrphaned = isOrphaned;
  const tab = new Tab();

  answer<TabMessages>({
    getState: () => tab.state(),
    countHighlighted: () => tab.countHighlighted(),
    getReport: () => tab.check?.report() ?? null,
    getStatePart: (held) => statePart(tab.state(), held),
    getReportPart(from) {
      const report = tab.check?.report();
      return report ? reportPart(report, from) : null;
    },
    check: () => tab.start(),
    checkAll: () => tab.check?.readEverything(),
    clear: () => tab.clear(),
    setPageDate: (date) => tab.check?.choices.setPageDate(date),
    setDay: (day) => tab.check?.choices.setDay(day),
    setDismissed: (id, dismissed) => tab.check?.setDismissed(id, dismissed),
    searchHistory: (id) => tab.history?.start(id),
    cancelSearch: () => tab.history?.cancel(),
    readWikiTags: () => tab.tagging?.readTags(),
    queueTag: (id, tag) => tab.tagging?.queue(id, tag),
    openEditor: (more) => tab.tagging?.open(more),
    goTo: (id) => tab.view?.goTo(id),
    announce: () => tab.view?.announce(),
    step: (direction) => tab.view?.step(direction),
  });

  tab.onNavigation(async () => {
    if ((await askWorker('isAutomatic').catch(() => false)) && !tab.check) tab.start();
  });

  // The script is only ever added to check the page, so it doesn't wait to be told: the popup may have closed.
  // But a page that the browser loads in advance may never be seen, and doesn't own the tab's badge yet.
  if ('prerendering' in document && document.prerendering) {
    document.addEventListener('prerenderingchange', () => tab.start());
  } else {
    tab.start();
  }
}
