import { render } from 'preact';
import { Masthead } from '../ui/controls/masthead.tsx';
import { DraftPage } from './draft-page.tsx';
import { Session } from './session.ts';

const session = new Session();
await session.start(new URLSearchParams(location.search));

session.onChange = () =>
  render(
    <>
      <Masthead current="draft" />
      <DraftPage session={session} />
    </>,
    document.body,
  );
session.onChange();
if (!session.draft.text) document.querySelector('textarea')?.focus();

addEventListener('beforeunload', (event) => session.isAtRisk && event.preventDefault());

// The browser's own undo knows nothing of accepted rewrites, so ours takes its keys and its menu items.
addEventListener('keydown', (event) => {
  const key = event.key.toLowerCase();
  const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey;
  if (!isCommand || (key !== 'z' && key !== 'y') || event.target instanceof HTMLInputElement) return;
  event.preventDefault();
  session.travel(key === 'y' || event.shiftKey ? 'redo' : 'undo');
});
addEventListener('beforeinput', (event) => {
  if (!event.inputType.startsWith('history') || !(event.target instanceof HTMLTextAreaElement)) return;
  event.preventDefault();
  session.travel(event.inputType === 'historyUndo' ? 'undo' : 'redo');
});
