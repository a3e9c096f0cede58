// Says what the check left out, and offers to read it.
import './unread.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Unread } from '../../../page/types.ts';
import { Button } from '../controls/index.tsx';
import { type TabProps, tell } from './use-tab.ts';

/** The least share that each wording fits. */
const AMOUNTS: [least: number, words: string][] = [
  [0.9, 'Nearly all'],
  [0.6, 'Most'],
  [0.42, 'About half'],
  [0, 'About a third'],
];

function describeShare({ share }: Unread): string {
  const amount = AMOUNTS.find(([least]) => share >= least)?.[1];
  return `${amount} of this page’s text was left out, as it looked like comments, teasers or side notes.`;
}

export function UnreadNotice({ tabId, state }: TabProps): VNode | null {
  const [isBusy, setBusy] = useState(false);
  const unread = state.page?.unread;
  if (!unread || state.status === 'checking') return null;
  const checkAll = async (): Promise<void> => {
    setBusy(true);
    await tell(tabId, 'checkAll');
    setBusy(false);
  };
  return (
    <div class="callout unread" role="note">
      <p>
        {unread.share > 0 && describeShare(unread)}{' '}
        {unread.sealedFrame && 'A frame from another site can’t be read. Open it in a tab of its own to check it.'}
      </p>
      {unread.share > 0 && (
        <Button disabled={isBusy} onClick={checkAll}>
          {isBusy ? 'Checking…' : 'Check all of it'}
        </Button>
      )}
    </div>
  );
}
