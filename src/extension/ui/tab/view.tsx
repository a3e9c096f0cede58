import './view.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import { onTabRefused } from '../../messages.ts';
import type { Blocked, TabState } from '../../state.ts';
import { checkTab } from '../../tabs.ts';
import { Brand } from '../controls/icon.tsx';
import { Button } from '../controls/index.tsx';
import { Notice, openDraftPage } from './notice.tsx';
import { TabReport } from './report.tsx';
import { UnreadNotice } from './unread.tsx';
import { useTabState } from './use-tab.ts';

interface Props {
  tabId: number;
  /** The check that opening the view began, if it did. */
  started?: Promise<Blocked | null>;
  /** Only the popup has it. */
  onOpenPanel?(): void;
}

/** The whole of the popup, and of the side panel. */
export function TabView({ tabId, started, onOpenPanel }: Props): VNode {
  const state = useTabState(tabId);
  const [start, setStart] = useState<Blocked | 'pending' | null>(started ? 'pending' : null);
  useLayoutEffect(() => void started?.then((blocked) => blocked && setStart(blocked)), [started]);
  useLayoutEffect(() => onTabRefused(tabId, setStart), [tabId]);
  const status = state?.status;
  useLayoutEffect(() => {
    if (status && status !== 'idle') setStart(null);
  }, [status]);

  // What kept us out of one page says nothing of the next.
  useLayoutEffect(() => {
    const forget = (id: number, change: { status?: string }): void => {
      if (id === tabId && change.status === 'loading') setStart(null);
    };
    browser.tabs.onUpdated.addListener(forget);
    return () => browser.tabs.onUpdated.removeListener(forget);
  }, [tabId]);

  const check = async (): Promise<void> => setStart(await checkTab(tabId));
  const body = (known: TabState): VNode => {
    const shown: TabState = status === 'idle' && start === 'pending' ? { ...known, status: 'checking' } : known;
    if (shown.status === 'checking' || shown.status === 'done') {
      return <TabReport tabId={tabId} state={shown} isRoomy={!onOpenPanel} />;
    }
    const kind = shown.status === 'idle' && start && start !== 'pending' ? start : shown.status;
    return (
      <Notice kind={kind} error={shown.error} onCheck={check}>
        {shown.page?.unread && <UnreadNotice tabId={tabId} state={shown} />}
      </Notice>
    );
  };

  return (
    <div class="tab-view">
      <header class="row">
        <h1>
          <Brand />
        </h1>
        <Button look="quiet plain push" icon="draft" onClick={openDraftPage}>
          Check a draft
        </Button>
        {onOpenPanel && <Button look="quiet plain" icon="panel" title="Open beside the page" onClick={onOpenPanel} />}
        <Button look="quiet plain" icon="options" title="Options" onClick={() => browser.runtime.openOptionsPage()} />
      </header>
      {state && body(state)}
    </div>
  );
}
