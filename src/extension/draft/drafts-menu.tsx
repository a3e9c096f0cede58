import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatDate, localDay } from '../../time/calendar.ts';
import { Button, Menu } from '../ui/controls.tsx';
import type { Session } from './session.ts';
import { type DraftEntry, listDrafts, removeDraft, storedDraft } from './store.ts';

/** The text's first words. */
export function titleOf(text: string): string {
  const body = text.slice(0, 2000).replace(/^---\n[\s\S]*?\n---\n/, '');
  return /[^\s#][^\n]{0,59}/.exec(body)?.[0] ?? 'Untitled';
}

function Entry({ id, draft }: DraftEntry): VNode {
  const [isDeleted, setDeleted] = useState(false);
  const title = titleOf(draft.text);
  const toggle = async (): Promise<void> => {
    if (!isDeleted) await removeDraft(id);
    else if ((await storedDraft(id).write(draft)) !== 'saved') return;
    setDeleted(!isDeleted);
  };
  return (
    <li>
      {isDeleted ? (
        <p class="hint">Deleted: {title}</p>
      ) : (
        <a href={`?draft=${encodeURIComponent(id)}`}>
          {title}
          <span class="hint">{formatDate(localDay(new Date(draft.savedAt)))}</span>
        </a>
      )}
      <Button look="quiet plain" onClick={toggle}>
        {isDeleted ? 'Undo' : 'Delete'}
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
