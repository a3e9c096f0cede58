import { render } from 'preact';
import { coalesce } from '../coalesce.ts';
import { askWorker } from '../messages.ts';
import { Masthead } from '../ui/controls/masthead.tsx';
import { DraftPage } from './draft-page.tsx';
import { editorExtensions } from './editor/editor.tsx';
import { Session } from './session.ts';

// The model loads while the draft is read. A failure shows when it is asked to analyse.
askWorker('wake').catch(() => {});

const session = new Session();
await session.start(new URLSearchParams(location.search), editorExtensions(session));

// A change may come in the middle of a rendering, so the next one waits for that to end.
session.onChange = coalesce(async () =>
  render(
    <>
      <Masthead current="draft" />
      <DraftPage session={session} />
    </>,
    document.body,
  ),
);
await session.onChange();
if (!session.draft.text) session.view.focus();

addEventListener('beforeunload', (event) => {
  if (!session.isAtRisk) return;
  session.keeper.keep(session.draft);
  event.preventDefault();
});

// Undo covers the lists too, so its keys work wherever the focus is.
addEventListener('keydown', (event) => {
  const key = event.key.toLowerCase();
  const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey;
  if (!isCommand || (key !== 'z' && key !== 'y') || event.target instanceof HTMLInputElement) return;
  event.preventDefault();
  void session.travel(key === 'y' || event.shiftKey ? 'redo' : 'undo');
});
