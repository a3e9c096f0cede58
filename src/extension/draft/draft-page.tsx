import './draft.css';
import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { localDay } from '../../calendar/index.ts';
import { applyRewrites } from '../../rewrites/index.ts';
import type { Rewrite } from '../../rewrites/types.ts';
import type { Span } from '../../text/span.ts';
import { messageOf } from '../messages.ts';
import { Switch } from '../ui/controls/index.tsx';
import { counted } from '../ui/dates/describe-date.ts';
import { useSettings } from '../ui/hooks/use-browser.ts';
import { useCheck } from '../ui/hooks/use-check.ts';
import { DraftDates } from './dates.tsx';
import { Editor, type EditorMark, showInEditor } from './editor.tsx';
import { carryOver } from './edits.ts';
import { Introduction } from './introduction.tsx';
import { openFile } from './open-file.ts';
import { Results } from './results.tsx';
import type { Keeping, Session } from './session.ts';
import { BLANK } from './store.ts';
import { listTasks, type Tasks } from './tasks.ts';
import { Toolbar } from './toolbar.tsx';

const TYPING_DELAY_MS = 350;

const WARNINGS: Partial<Record<Keeping, string>> = {
  private: 'Nothing is stored from a private window. Copy your text before you close this tab.',
  failed: 'This draft could not be saved. Copy it, or delete earlier drafts to make room.',
  cleared: 'This draft was deleted from storage. It will be saved again if you edit it.',
  copy: 'This draft is open in another tab. Changes made here are saved as a copy.',
};

function marksOf(tasks: Tasks, settled: ReadonlySet<string>): EditorMark[] {
  const facts = tasks.facts.flatMap(({ key, span }) => (settled.has(key) ? [] : [{ ...span, kind: 'fact' as const }]));
  const dates = tasks.dates.flatMap(({ key, edit }) =>
    !edit || settled.has(key) ? [] : [{ ...edit, kind: 'date' as const }],
  );
  return [...facts, ...dates];
}

export function DraftPage({ session }: { session: Session }): VNode {
  const { draft, keeping, history } = session;
  const field = useRef<HTMLTextAreaElement>(null);
  // A message is about the draft as it then was, and goes with the next change.
  const [message, setMessage] = useState({ text: '', look: '', draft });
  const say = (text: string, look = ''): void => setMessage({ text, look, draft: session.draft });

  const today = localDay(new Date());
  const { sensitivity } = useSettings();
  const settings = { today: draft.runsOn ?? today, published: draft.writtenOn ?? undefined, sensitivity };
  const { check, isCurrent, progress, error } = useCheck(draft, settings, history.typedAt ? TYPING_DELAY_MS : 0);
  const tasks = useMemo(() => check && listTasks(check), [check]);
  const marks = check && tasks ? carryOver(marksOf(tasks, new Set(draft.settled)), check.text, draft.text) : [];
  const status = draft.text.trim() ? check?.report.status : 'no-text';

  const open = async (file: File): Promise<void> => {
    try {
      const opened = await openFile(file);
      // Dates set on an empty page were meant for the file.
      const { writtenOn, runsOn } = session.draft.text ? BLANK : session.draft;
      await session.begin({ ...opened, writtenOn: writtenOn ?? opened.writtenOn, runsOn });
      say(`Opened ${file.name} as a new draft.`);
    } catch (problem) {
      say(`${file.name} could not be opened. ${messageOf(problem)}`, 'problem');
    }
  };
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(draft.text).then(
      () => say('Copied.'),
      () => say('The browser refused to copy. Select the text and copy it yourself.', 'problem'),
    );
  const accept = (edits: Rewrite[]): void => {
    if (check?.text !== session.draft.text) return;
    session.edit({ text: applyRewrites(check.text, edits) });
    say(`Reworded ${counted(edits.length, 'date')}.`);
  };
  const show = (span: Span): void => {
    const [moved] = carryOver([span], check?.text ?? '', draft.text);
    if (field.current && moved) showInEditor(field.current, moved);
  };
  const onDrop = (event: DragEvent): void => {
    const [file] = event.dataTransfer?.files ?? [];
    if (!file) return;
    event.preventDefault();
    void open(file);
  };

  return (
    <main
      class="desk"
      onDrop={onDrop}
      onDragOver={(event) => event.dataTransfer?.types.includes('Files') && event.preventDefault()}
    >
      <h1 class="spoken">Check a draft</h1>
      <section class="card manuscript" aria-label="Text">
        <Toolbar session={session} onFile={open} onCopy={copy} />
        <p class="callout" role="status">
          {WARNINGS[keeping]}
        </p>
        <Editor
          field={field}
          text={draft.text}
          marks={marks}
          onEdit={(text, isTyping) => session.edit({ text }, isTyping ? Date.now() : undefined)}
        />
        <div class="row status-bar">
          <Switch
            isOn={draft.format === 'markdown'}
            onChange={(isOn) => session.edit({ format: isOn ? 'markdown' : 'text' })}
          >
            Markdown
          </Switch>
          <p class={message.look} role="status">
            {message.draft === draft && message.text}
          </p>
          <p class="hint push">{keeping === 'saved' ? 'Saved on this device' : keeping === 'saving' && 'Saving…'}</p>
        </div>
      </section>
      <section class="stack results" aria-label="Results" aria-busy={!isCurrent}>
        <DraftDates session={session} page={check?.reading.page} today={today} />
        <progress aria-label="Sentences checked" value={progress} class={isCurrent ? 'done' : ''} />
        <p class="callout" role="status">
          {error ??
            (status === 'unsupported-language' && 'This text is not in English. Best Before reads English only.')}
        </p>
        {status === 'no-text' && <Introduction />}
        {status === 'ok' && check && tasks && (
          <Results
            session={session}
            check={check}
            tasks={tasks}
            isCurrent={isCurrent}
            onShow={show}
            onAccept={accept}
          />
        )}
      </section>
    </main>
  );
}
