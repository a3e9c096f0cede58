import './options.css';
import { render, type VNode } from 'preact';
import { Masthead } from '../ui/controls/masthead.tsx';
import { Preferences } from './preferences.tsx';
import { Shortcuts } from './shortcuts.tsx';
import { Sites } from './sites.tsx';
import { StoredData } from './stored-data.tsx';

function Options(): VNode {
  return (
    <>
      <Masthead current="options" />
      <main class="sheet stack">
        <h1>Options</h1>
        <Preferences />
        <Sites />
        <Shortcuts />
        <StoredData />
      </main>
    </>
  );
}

render(<Options />, document.body);
