import './wiki.css';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Button } from '../controls/index.tsx';
import { counted } from '../dates/describe-date.ts';
import { type TabProps, tell } from '../tab/use-tab.ts';
import { Away } from './evidence.tsx';

const VIEWS = { old: 'This is an old revision', diff: 'This page compares revisions' };

/** Says when the page on show is not the one that an edit would change. */
export function RevisionNote({ state: { tagging } }: TabProps): VNode | null {
  if (!tagging || tagging.view === 'current') return null;
  return (
    <p class="callout">
      {VIEWS[tagging.view]}, so it can’t be tagged from here.{' '}
      <Away url={tagging.currentUrl}>Open the current page</Away>
    </p>
  );
}

/** The edit that is being gathered. `wantsTags` is set once the user has asked to see what is tagged. */
export function EditBar({
  tabId,
  state: { tagging, status },
  wantsTags,
}: TabProps & { wantsTags: boolean }): VNode | null {
  const readsTags = status === 'done' && (wantsTags || tagging?.isJustSaved);
  useLayoutEffect(() => {
    if (readsTags) void tell(tabId, 'readWikiTags');
  }, [tabId, readsTags]);
  const count = Object.keys(tagging?.queued ?? {}).length;
  if (!tagging || (count === 0 && !tagging.failure)) return null;

  return (
    <section class="edit-bar card" aria-label="Your edit">
      {tagging.failure && (
        <p class="problem" role="alert">
          {tagging.failure}
        </p>
      )}
      {count > 0 && (
        <div class="row">
          <Button look="primary" icon="draft" disabled={tagging.isBusy} onClick={() => tell(tabId, 'openEditor', null)}>
            Tag {counted(count, 'sentence')}
          </Button>
          <span class="hint">You see the changes, and you save.</span>
        </div>
      )}
    </section>
  );
}
