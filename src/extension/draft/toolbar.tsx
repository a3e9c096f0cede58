import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { FILE_EXTENSIONS } from '../../formats/file-format.ts';
import { Button } from '../ui/controls/index.tsx';
import { DraftsMenu } from './drafts-menu.tsx';
import type { Session } from './session.ts';

interface Props {
  session: Session;
  onFile(file: File): void;
  onCopy(): void;
}

export function Toolbar({ session, onFile, onCopy }: Props): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const { canUndo, canRedo } = session.history;
  return (
    <div class="row toolbar">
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
          if (file) onFile(file);
          // Or picking the same file again would go unheard.
          currentTarget.value = '';
        }}
      />
      <DraftsMenu session={session} />
      <Button look="quiet push" icon="undo" disabled={!canUndo} onClick={() => session.travel('undo')}>
        Undo
      </Button>
      <Button look="quiet" icon="redo" disabled={!canRedo} onClick={() => session.travel('redo')}>
        Redo
      </Button>
      <Button icon="copy" disabled={!session.draft.text} onClick={onCopy}>
        Copy text
      </Button>
    </div>
  );
}
