import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { FILE_EXTENSIONS } from '../../../formats/file-format.ts';
import { Button } from '../../ui/controls/index.tsx';
import { openFile } from '../opening/open-file.ts';
import { copy } from '../saving/save.ts';
import type { Session } from '../session.ts';
import { DraftsMenu } from './drafts-menu.tsx';

export function Toolbar({ session, onSave }: { session: Session; onSave(): void }): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const isEmpty = !session.draft.text;
  const beginBlank = (): void => {
    session.begin({});
    session.view.focus();
  };
  return (
    <div class="row toolbar">
      <Button look="quiet" icon="plus" onClick={beginBlank}>
        New draft
      </Button>
      <Button look="quiet" icon="folder" onClick={() => picker.current?.click()}>
        Open a file
      </Button>
      <input
        ref={picker}
        type="file"
        hidden
        accept={FILE_EXTENSIONS.join(',')}
        onChange={({ currentTarget }) => {
          const [file] = currentTarget.files ?? [];
          if (file) void openFile(session, file);
          // Or picking the same file again would go unheard.
          currentTarget.value = '';
        }}
      />
      <DraftsMenu session={session} />
      <Button
        look="quiet push"
        icon="undo"
        title="Undo"
        disabled={!session.canTravel('undo')}
        onClick={() => session.travel('undo')}
      />
      <Button
        look="quiet"
        icon="redo"
        title="Redo"
        disabled={!session.canTravel('redo')}
        onClick={() => session.travel('redo')}
      />
      <Button icon="copy" disabled={isEmpty} onClick={() => copy(session)}>
        Copy text
      </Button>
      <Button icon="download" disabled={isEmpty} onClick={onSave}>
        Save
      </Button>
    </div>
  );
}
