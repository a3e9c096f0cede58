// What the popup and the panel show when there are no findings to list.
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import browser from 'webextension-polyfill';
import { PAGES } from '../../pages.ts';
import type { Blocked, TabState } from '../../state.ts';
import { Button } from '../controls/index.tsx';

export type NoticeKind = Blocked | Exclude<TabState['status'], 'checking' | 'done'>;

const NOTICES: Record<NoticeKind, { title: string; advice: string; action?: string }> = {
  idle: {
    title: 'Nothing is highlighted',
    advice: 'Check this page to see which of its sentences have probably gone out of date.',
    action: 'Check this page',
  },
  'needs-click': {
    title: 'Press the toolbar button',
    advice: 'Best Before may read a tab only after you press its toolbar button, or its shortcut, on that tab.',
  },
  restricted: {
    title: 'This page can’t be read',
    advice: 'The browser keeps extensions out of its own pages, its store and its PDF viewer.',
  },
  file: {
    title: 'This file can’t be read',
    advice: 'Allow access to file URLs in the browser’s settings for Best Before, or open the file as a draft.',
  },
  'no-text': {
    title: 'No article text',
    advice: 'There are no sentences to check here. If the page is still loading, try again when it is done.',
    action: 'Try again',
  },
  pdf: {
    title: 'This is a PDF',
    advice: 'The browser doesn’t let extensions read its PDF viewer. Copy the text and check it as a draft.',
  },
  data: {
    title: 'This is a data file',
    advice: 'Best Before reads web pages and plain text, not XML or JSON. Copy any prose and check it as a draft.',
  },
  media: { title: 'This is a picture or a recording', advice: 'Best Before reads web pages and plain text.' },
  'unsupported-language': { title: 'This page is not in English', advice: 'Best Before reads English only.' },
  error: { title: 'This page couldn’t be checked', advice: 'Something went wrong.', action: 'Try again' },
};

const FOR_THE_DRAFT_PAGE: NoticeKind[] = ['restricted', 'file', 'pdf', 'data'];

export function openDraftPage(): Promise<unknown> {
  return browser.tabs.create({ url: browser.runtime.getURL(PAGES.draft) });
}

interface Props {
  kind: NoticeKind;
  error?: string | null;
  onCheck(): void;
  /** Takes the place of the advice. */
  children?: ComponentChildren;
}

export function Notice({ kind, error, onCheck, children }: Props): VNode {
  const { title, advice, action } = NOTICES[kind];
  const main = useRef<HTMLElement>(null);
  // The control that had the focus has gone. Moving it here also has a screen reader say what happened.
  useLayoutEffect(() => {
    if (document.hasFocus() && document.activeElement === document.body) main.current?.focus();
  }, []);
  return (
    <main ref={main} class="stack notice" tabIndex={-1} aria-labelledby="notice">
      <div id="notice" class="stack" role="status">
        <h2>{title}</h2>
        {children || <p class="hint">{error ?? advice}</p>}
      </div>
      {action && !children && (
        <Button look="primary" onClick={onCheck}>
          {action}
        </Button>
      )}
      {FOR_THE_DRAFT_PAGE.includes(kind) && <Button onClick={openDraftPage}>Paste text or open a file</Button>}
    </main>
  );
}
