import { activeTabId, checkTab, watchTab } from '../tabs.ts';

const tabId = await activeTabId();
watchTab(tabId, (state) => {
  document.body.textContent = [state.status, ...state.findings.map((finding) => finding.text)].join('\n');
});
await checkTab(tabId);
