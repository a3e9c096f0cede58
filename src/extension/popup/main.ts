// The check starts before the popup's own code is loaded, as the first highlight waits on it.
import { askWorker } from '../messages.ts';
import { activeTabId, checkTab } from '../tabs.ts';

performance.mark('Popup wakes the worker');
// The worker starts while the script is added. A failure shows when it is asked to analyse.
askWorker('wake').catch(() => {});
const tabId = await activeTabId();
// The popup opens on a press of the toolbar button, so a tab that still wants one is closed to us for good.
const started = checkTab(tabId).then((blocked) => (blocked === 'needs-click' ? 'restricted' : blocked));
void started.then(() => performance.mark('Content script running'));
started.then((blocked) => blocked && askWorker('refused', tabId, blocked)).catch(() => {});
const { showPopup } = await import('./popup.tsx');
await showPopup(tabId, started);
