import type { VNode } from 'preact';
import browser from 'webextension-polyfill';
import { Button } from '../ui/controls/index.tsx';
import { useShortcuts } from '../ui/hooks/use-browser.ts';

/** Firefox has a call for it; Chrome has only the page. */
function openShortcutSettings(): Promise<unknown> {
  return browser.commands.openShortcutSettings?.() ?? browser.tabs.create({ url: 'chrome://extensions/shortcuts' });
}

export function Shortcuts(): VNode {
  return (
    <section class="card stack">
      <h2>Keyboard shortcuts</h2>
      <ul class="entries">
        {useShortcuts().map(({ name, description, shortcut }) => (
          <li key={name} class="row">
            {description}
            {shortcut ? <kbd class="push">{shortcut}</kbd> : <span class="hint push">Not set</span>}
          </li>
        ))}
      </ul>
      <div>
        <Button onClick={openShortcutSettings}>Change shortcuts</Button>
      </div>
    </section>
  );
}
