import type { VNode } from 'preact';
import { REQUEST_BUDGET } from '../../../wikipedia/types.ts';
import type { HistoryState } from '../../state.ts';
import { counted } from '../dates/describe-date.ts';

function describe({ running, ending }: Pick<HistoryState, 'running' | 'ending'>): string | null {
  if (running?.waiting) return 'The wiki is busy.';
  if (running) return 'Searching the history…';
  switch (ending?.reason) {
    case 'failed':
      return ending.message;
    case 'budget':
      return `Stopped after ${REQUEST_BUDGET} requests. Search again to go on from there.`;
    case 'cancelled':
      return 'Cancelled. Search again to go on from there.';
    case 'finished':
      return ending.id === null ? 'Search finished. Each sentence shows what was found.' : null;
    default:
      return null;
  }
}

/** How the search for one finding, or for all if `id` is null, is going. The counts are too quick to be spoken. */
export function SearchStatus({ history, id }: { history: HistoryState; id: string | null }): VNode {
  const running = history.running?.id === id ? history.running : null;
  const ending = history.ending?.id === id ? history.ending : null;
  return (
    <>
      <p class={ending?.reason === 'failed' ? 'problem' : 'hint'} role="status">
        {describe({ running, ending })}
      </p>
      {running && id === null && (
        <progress aria-label="Sentences searched for" max={running.total} value={running.done} />
      )}
      {running && (
        <p class="hint">
          {id === null && `${running.done} of ${counted(running.total, 'sentence')} done. `}
          {running.waiting > 0 && `Waiting ${counted(running.waiting, 'second')}… `}
          Request {running.requests} of at most {REQUEST_BUDGET}.
        </p>
      )}
    </>
  );
}
