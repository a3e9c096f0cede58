import './wiki.css';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { counted } from '../dates/describe-date.ts';
import { type TabProps, tell } from '../tab/use-tab.ts';
import { SearchButton } from './search-button.tsx';
import { SearchStatus } from './search-status.tsx';

/** Searches a wiki's history for all of a page's findings. */
export function HistoryBar({ tabId, state }: TabProps): VNode | null {
  const id = useId();
  const { history, status } = state;
  if (!history || status !== 'done') return null;
  const { open, running, ending } = history;
  if (open === 0 && ending?.id !== null && running?.id !== null) return null;
  const isRunning = running?.id === null;

  return (
    <section class="history-bar" aria-label="Article history">
      <SearchButton
        look="quiet"
        describedBy={id}
        isRunning={isRunning}
        isBarred={running !== null || open === 0}
        onStart={() => tell(tabId, 'searchHistory', null)}
        onCancel={() => tell(tabId, 'cancelSearch')}
      >
        Find when all were written
      </SearchButton>
      <p id={id} class="hint" hidden={isRunning || open === 0}>
        {counted(open, 'sentence')}. No text is sent.
      </p>
      <SearchStatus history={history} id={null} />
    </section>
  );
}
