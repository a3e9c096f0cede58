import { useLayoutEffect, useState } from 'preact/hooks';
import { askTab } from '../../messages.ts';
import type { TabState } from '../../state.ts';
import { watchTab } from '../../tabs.ts';

export interface TabProps {
  tabId: number;
  state: TabState;
}

/** Null until the tab has answered. */
export function useTabState(tabId: number): TabState | null {
  const [state, setState] = useState<TabState | null>(null);
  useLayoutEffect(() => watchTab(tabId, setState), [tabId]);
  return state;
}

/** Sends a command whose outcome shows in the tab's state, as does the tab's having gone. */
export const tell = ((...message) => askTab(...message).catch(() => undefined)) as typeof askTab;
