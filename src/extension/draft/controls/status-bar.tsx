import type { VNode } from 'preact';
import { Switch } from '../../ui/controls/index.tsx';
import type { Session } from '../session.ts';

export function StatusBar({ session }: { session: Session }): VNode {
  const { draft, message, keeper } = session;
  return (
    <div class="row status-bar">
      {draft.file ? (
        <b>{draft.file.name}</b>
      ) : (
        <Switch
          isOn={draft.format === 'markdown'}
          onChange={(isOn) => session.edit({ format: isOn ? 'markdown' : 'text' })}
        >
          Markdown
        </Switch>
      )}
      <p class={message.isProblem ? 'problem' : ''} role="status">
        {message.text}
      </p>
      <p class="hint push">{{ saved: 'Saved on this device', saving: 'Saving…' }[keeper.keeping as string]}</p>
    </div>
  );
}
