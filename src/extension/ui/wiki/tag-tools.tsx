import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { type DateStyle, localDay } from '../../../calendar/index.ts';
import { suggestTags, type Tag } from '../../../wikipedia/tags.ts';
import type { PageFinding } from '../../state.ts';
import { Button } from '../controls/index.tsx';
import { type TabProps, tell } from '../tab/use-tab.ts';
import { EditLink, TagPanel } from './tag-panel.tsx';

interface Props extends TabProps {
  finding: PageFinding;
  dateStyle: DateStyle;
  sentenceId: string;
}

/** Tags a sentence now, or with others. A tag can break an infobox's arithmetic, so its rows are edited by hand. */
export function TagTools({ tabId, state: { tagging }, finding, dateStyle, sentenceId }: Props): VNode | null {
  const [showsMore, setShowsMore] = useState(false);
  const { id, wiki } = finding;
  const problem = tagging?.problems[id];
  useLayoutEffect(() => {
    if (problem) setShowsMore(true);
  }, [problem]);
  if (tagging && tagging.view !== 'current') return null;

  const context = { today: localDay(new Date()), dateStyle };
  const queued = tagging?.queued[id];
  const first = queued ?? suggestTags(finding, context)[0];
  const actions = (tag: Tag, look = 'quiet'): VNode | null => {
    if (!tagging || wiki?.fact) return null;
    const isQueued = queued?.wikitext === tag.wikitext;
    return (
      <>
        <Button
          look={look}
          icon="draft"
          describedBy={sentenceId}
          disabled={tagging.isBusy}
          onClick={() => tell(tabId, 'openEditor', [id, tag])}
        >
          Tag<span class="spoken"> with {tag.name}</span>
        </Button>
        <Button
          look="quiet"
          describedBy={sentenceId}
          onClick={() => tell(tabId, 'queueTag', id, isQueued ? null : tag)}
        >
          {isQueued ? 'Take out of edit' : 'Add to edit'}
        </Button>
      </>
    );
  };
  const toggle = (): void => {
    setShowsMore(!showsMore);
    if (!showsMore) void tell(tabId, 'readWikiTags');
  };

  return (
    <>
      <div class="row tag-actions">
        {first && actions(first, '')}
        {wiki?.fact && wiki.editUrl && <EditLink url={wiki.editUrl} />}
        <button
          type="button"
          class="button quiet"
          aria-expanded={showsMore}
          aria-describedby={sentenceId}
          onClick={toggle}
        >
          Templates
        </button>
      </div>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      {showsMore && (
        <TagPanel
          finding={finding}
          context={context}
          actions={(tag) => tag.wikitext !== first?.wikitext && actions(tag)}
        />
      )}
    </>
  );
}
