import './draft.css';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { localDay } from '../../calendar/index.ts';
import { useSettings } from '../ui/hooks/use-browser.ts';
import { Results } from './checklist/results.tsx';
import { useChecklist } from './checklist/use-checklist.ts';
import { DraftDates } from './controls/dates.tsx';
import { Introduction } from './controls/introduction.tsx';
import { StatusBar } from './controls/status-bar.tsx';
import { Toolbar } from './controls/toolbar.tsx';
import { Editor } from './editor/editor.tsx';
import { openFile } from './opening/open-file.ts';
import { save } from './saving/save.ts';
import type { Session } from './session.ts';
import type { Keeping } from './storing/keeper.ts';

const WARNINGS: Partial<Record<Keeping, string>> = {
  private: 'Nothing is stored from a private window. Save or copy your text before you close this tab.',
  failed: 'This draft could not be saved on this device. Save it as a file, or delete earlier drafts to make room.',
  cleared: 'This draft was deleted from storage. It will be saved again if you edit it.',
  copy: 'This draft is open in another tab. Changes made here are saved as a copy.',
};

export function DraftPage({ session }: { session: Session }): VNode {
  const { draft, keeper } = session;
  const today = localDay(new Date());
  const { sensitivity, highlightStyle } = useSettings();
  const { list: checked, isCurrent, progress, error, latest } = useChecklist(session, today, sensitivity);
  const [unreadable, setUnreadable] = useState({ writtenOn: false, runsOn: false });
  // The last results are for a date that the writer has just disowned.
  const isHeld = unreadable.writtenOn || unreadable.runsOn;
  const list = isHeld ? null : checked;
  const status = draft.text.trim() ? list?.check.report.status : 'no-text';
  const results = useMemo(
    () => list && <Results session={session} list={list} isCurrent={isCurrent} latest={latest} />,
    [list, isCurrent],
  );

  const onSave = async (): Promise<void> => {
    if (draft.format !== 'docx') await save(session, null);
    else if (isHeld) session.say('Correct the date first: the comments in the file depend on it.', true);
    else await save(session, await latest());
  };
  const onDrop = (event: DragEvent): void => {
    const [file] = event.dataTransfer?.files ?? [];
    if (!file) return;
    event.preventDefault();
    void openFile(session, file);
  };

  return (
    <main
      class="desk"
      onDrop={onDrop}
      onDragOver={(event) => event.dataTransfer?.types.includes('Files') && event.preventDefault()}
    >
      <h1 class="spoken">Check a draft</h1>
      <section class="card manuscript" aria-label="Text">
        <Toolbar session={session} onSave={onSave} />
        <p class="callout" role="status">
          {WARNINGS[keeper.keeping]}
        </p>
        <Editor session={session} list={list} highlightStyle={highlightStyle} />
        <StatusBar session={session} />
      </section>
      <section class="stack results" aria-label="Results" aria-busy={!isCurrent}>
        <DraftDates
          key={keeper.id}
          session={session}
          page={checked?.check.reading.page}
          today={today}
          onUnreadable={(field, isSo) => setUnreadable((before) => ({ ...before, [field]: isSo }))}
        />
        <progress aria-label="Sentences checked" value={progress} class={isCurrent ? 'done' : ''} />
        <p class="callout" role="status">
          {isHeld
            ? 'Correct the date above, or clear it, to see what needs doing.'
            : (error ??
              (status === 'unsupported-language' && 'This text is not in English. Best Before reads English only.'))}
        </p>
        {status === 'no-text' && <Introduction />}
        {status === 'ok' && results}
      </section>
    </main>
  );
}
