import './wiki.css';
import type { VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { DateStyle } from '../../../calendar/index.ts';
import { describeAnswer, isOpen, needsAge } from '../../../wikipedia/answers.ts';
import type { Answer } from '../../../wikipedia/types.ts';
import type { PageFinding } from '../../state.ts';
import { Icon } from '../controls/icon.tsx';
import { Button } from '../controls/index.tsx';
import { type TabProps, tell } from '../tab/use-tab.ts';
import { SearchStatus } from './search-status.tsx';
import { TagPanel } from './tag-panel.tsx';

interface Props extends TabProps {
  finding: PageFinding;
}

function Found({ answer, dateStyle }: { answer: Answer; dateStyle: DateStyle }): VNode {
  const link = (url: string, label: string): VNode => (
    <>
      {' '}
      <a href={url} target="_blank" rel="noreferrer">
        {label}
      </a>
    </>
  );
  return (
    <>
      {describeAnswer(answer, dateStyle)}
      {'url' in answer && link(answer.url, answer.kind === 'created' ? 'See that revision' : 'See the edit')}
      {answer.kind === 'reworded' && link(answer.similarSince.url, 'See the earlier wording')}
    </>
  );
}

/** What an editor can do about one finding. */
export function WikiTools({ tabId, state, finding }: Props): VNode | null {
  const id = useId();
  const [showsTags, setShowsTags] = useState(false);
  const found = useRef<HTMLParagraphElement>(null);
  const wasAsked = useRef(false);
  const { history, page } = state;
  const answer = history?.answers[finding.id];
  const canSearch = history !== null && isOpen(answer) && (needsAge(finding) || finding.wiki?.tags.includes('when'));
  // The answer takes the place of the button that asked for it.
  useLayoutEffect(() => {
    if (wasAsked.current && !canSearch && document.activeElement === document.body) found.current?.focus();
  }, [canSearch]);
  if (!finding.wiki || !page) return null;

  const isRunning = history?.running?.id === finding.id;
  const search = (): void => {
    wasAsked.current = true;
    void tell(tabId, 'searchHistory', finding.id);
  };

  return (
    <div class="wiki-tools">
      <span id={id} hidden>
        {finding.text}
      </span>
      {answer && !isRunning && (
        <p ref={found} class="found" tabIndex={-1}>
          <Found answer={answer} dateStyle={page.dateStyle} />
        </p>
      )}
      {history && <SearchStatus history={history} id={finding.id} />}
      <div class="row">
        {(canSearch || isRunning) && (
          <Button
            look="quiet"
            icon={isRunning ? undefined : 'history'}
            describedBy={id}
            disabled={!isRunning && Boolean(history?.running)}
            onClick={isRunning ? () => tell(tabId, 'cancelSearch') : search}
          >
            {isRunning ? 'Cancel the search' : 'Find when this was written'}
          </Button>
        )}
        <button
          type="button"
          class="button quiet"
          aria-expanded={showsTags}
          aria-describedby={id}
          onClick={() => setShowsTags(!showsTags)}
        >
          <Icon name="draft" />
          Tag or edit
        </button>
      </div>
      {showsTags && <TagPanel finding={finding} answer={answer} dateStyle={page.dateStyle} />}
    </div>
  );
}
