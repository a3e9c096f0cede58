import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatDate, localDay } from '../../calendar/index.ts';
import { Button, Menu } from '../ui/controls/index.tsx';
import type { Session } from './session.ts';
import { type DraftEntry, listDrafts, removeDraft, type StoredDraft, storedDraft } from './store.ts';

/** The text's first words. */
export function titleOf(text: string): string {
  const body = text.slice(0, 2000).replace(/^---\n[\s\S]*?\n---\n/, '');
  return /[^\s#][^\n]{0,59}/.exec(body)?.[0] ?? 'Untitled';
}

function Entry({ id, draft }: DraftEntry): VNode {
  const [deleted, setDeleted] = useState<StoredDraft | null>(null);
  const title = titleOf(draft.text);
  const toggle = async (): Promise<void> => {
    const record = storedDraft(id);
    // A tab that has the draft open may have saved it since it was listed, or since it was deleted.
    const latest = await record.read();
    if (!deleted) await removeDraft(id);
    else if (!latest.text && (await record.write(deleted)) !== 'saved') return;
    setDeleted(deleted ? null : latest);
  };
  return (
    <li>
      {deleted ? (
        <p class="hint">Deleted: {title}</p>
      ) : (
        <a href={`?draft=${encodeURIComponent(id)}`}>
          {title}
          <span class="hint">{formatDate(localDay(new Date(draft.savedAt)))}</span>
        </a>
      )}
      <Button look="quiet plain" onClick={toggle}>
        {deleted ? 'Undo' : 'Delete'}
        <span class="spoken"> {title}</span>
      </Button>
    </li>
  );
}

export function DraftsMenu({ session }: { session: Session }): VNode {
  const [others, setOthers] = useState<DraftEntry[]>([]);
  const refresh = async (): Promise<void> => setOthers((await listDrafts()).filter(({ id }) => id !== session.id));
  return (
    <Menu label="Drafts" icon="list" look="quiet" onOpen={refresh}>
      {(close) => (
        <>
          <Button
            look="quiet"
            icon="plus"
            onClick={() => {
              close();
              return session.begin({});
            }}
          >
            New draft
          </Button>
          <ul class="drafts" aria-label="Earlier drafts">
            {others.map((entry) => (
              <Entry key={`${entry.id} ${entry.draft.savedAt}`} {...entry} />
            ))}
          </ul>
        </>
      )}
    </Menu>
  );
}
