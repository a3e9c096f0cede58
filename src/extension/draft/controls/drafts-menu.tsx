import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { formatDate } from '../../../calendar/index.ts';
import { Button, Menu } from '../../ui/controls/index.tsx';
import { counted } from '../../ui/dates/describe-date.ts';
import type { OpenDraft } from '../editor/state.ts';
import type { Session } from '../session.ts';
import { loadDraft, storeDraft } from '../storing/keeper.ts';
import { type DraftEntry, listDrafts, removeDraft, type StoredDraft } from '../storing/store.ts';
import { excerptOf, titleOf } from '../storing/titles.ts';

const EDITED = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

function describe({ text, fileName, writtenOn, savedAt }: StoredDraft): string {
  const words = counted(text.match(/\S+/g)?.length ?? 0, 'word');
  const written = writtenOn && `written ${formatDate(writtenOn)}`;
  return [fileName, words, written, `edited ${EDITED.format(savedAt)}`].filter(Boolean).join(' · ');
}

function Entry({ id, draft, excerpt }: DraftEntry & { excerpt: string }): VNode {
  const [deleted, setDeleted] = useState<OpenDraft | null>(null);
  const title = titleOf(draft.text);
  const toggle = async (): Promise<void> => {
    // A tab that has the draft open may have saved it since it was listed, or since it was deleted.
    const { draft: latest } = await loadDraft(id);
    if (!deleted) await removeDraft(id);
    else if (!latest.text && (await storeDraft(id, deleted)) !== 'saved') return;
    setDeleted(deleted ? null : latest);
  };
  return (
    <li>
      {deleted ? (
        <p class="hint">Deleted: {title}</p>
      ) : (
        <a href={`?draft=${encodeURIComponent(id)}`}>
          <b>{title}</b>
          <span>{excerpt}</span>
          <span class="hint">{describe(draft)}</span>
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
  const [others, setOthers] = useState<(DraftEntry & { excerpt: string })[] | null>(null);
  const refresh = async (): Promise<void> => {
    const entries = await listDrafts();
    const texts = entries.map(({ draft }) => draft.text);
    const listed = entries.filter(({ id }) => id !== session.keeper.id);
    setOthers(listed.map((entry) => ({ ...entry, excerpt: excerptOf(entry.draft.text, texts) })));
  };
  const entries = useMemo(
    () => others?.map((entry) => <Entry key={`${entry.id} ${entry.draft.savedAt}`} {...entry} />),
    [others],
  );
  return (
    <Menu label="Drafts" icon="list" look="quiet" onOpen={refresh}>
      {() =>
        others?.length === 0 ? (
          <p class="hint no-drafts">There are no other drafts.</p>
        ) : (
          <ul class="drafts" aria-label="Earlier drafts">
            {entries}
          </ul>
        )
      }
    </Menu>
  );
}
