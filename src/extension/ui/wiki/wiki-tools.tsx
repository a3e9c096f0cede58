import './wiki.css';
import type { VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { isOpen, needsAge } from '../../../wikipedia/answers.ts';
import type { PageFinding } from '../../state.ts';
import { type TabProps, tell } from '../tab/use-tab.ts';
import { Found, Marks } from './evidence.tsx';
import { SearchButton } from './search-button.tsx';
import { SearchStatus } from './search-status.tsx';
import { TagTools } from './tag-tools.tsx';

interface Props extends TabProps {
  finding: PageFinding;
}

/** What an editor can do about one finding. */
export function WikiTools({ tabId, state, finding }: Props): VNode | null {
  const id = useId();
  const found = useRef<HTMLParagraphElement>(null);
  const wasAsked = useRef(false);
  const { history, page } = state;
  const answer = history?.answers[finding.id];
  const canSearch =
    history !== null && isOpen(answer) && (needsAge(finding) || finding.tags?.some(({ name }) => name === 'when'));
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
      <Marks finding={finding} dateStyle={page.dateStyle} />
      {answer && !isRunning && (
        <p ref={found} class="found" tabIndex={-1}>
          <Found answer={answer} dateStyle={page.dateStyle} />
        </p>
      )}
      {history && <SearchStatus history={history} id={finding.id} />}
      {(canSearch || isRunning) && (
        <div class="row">
          <SearchButton
            look="quiet"
            describedBy={id}
            isRunning={isRunning}
            isBarred={Boolean(history?.running)}
            onStart={search}
            onCancel={() => tell(tabId, 'cancelSearch')}
          >
            Find when this was written
          </SearchButton>
        </div>
      )}
      <TagTools tabId={tabId} state={state} finding={finding} dateStyle={page.dateStyle} sentenceId={id} />
    </div>
  );
}
