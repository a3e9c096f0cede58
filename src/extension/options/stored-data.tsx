import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { clearFiles } from '../draft/storing/files.ts';
import { messageOf } from '../messages.ts';
import { clearAllData } from '../storage.ts';
import { Button } from '../ui/controls/index.tsx';

export function StoredData(): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const [outcome, setOutcome] = useState('');
  const clear = async (): Promise<void> => {
    dialog.current?.close();
    try {
      await Promise.all([clearAllData(), clearFiles()]);
      setOutcome('All stored data has been cleared.');
    } catch (error) {
      setOutcome(`The data could not be cleared: ${messageOf(error)}`);
    }
  };

  return (
    <section class="card stack">
      <h2>Stored data</h2>
      <p class="hint">
        This browser keeps your options, your drafts, the sites to check, and the dates and dismissals that you set on
        pages. None of it is sent anywhere, and nothing is stored from a private window.
      </p>
      <div class="row">
        <Button onClick={() => dialog.current?.showModal()}>Clear all stored data…</Button>
        <p role="status">{outcome}</p>
      </div>
      <dialog ref={dialog} class="card" aria-labelledby="sure" aria-describedby="loss">
        <div class="stack">
          <h2 id="sure">Clear all stored data?</h2>
          <p id="loss">Your drafts, options, sites, page dates and dismissals will be deleted. This can’t be undone.</p>
          <div class="row">
            <Button look="push" onClick={() => dialog.current?.close()}>
              Cancel
            </Button>
            <Button look="primary" onClick={clear}>
              Clear everything
            </Button>
          </div>
        </div>
      </dialog>
    </section>
  );
}
