import './welcome.css';
import { render, type VNode } from 'preact';
import { PAGES } from '../pages.ts';
import { Masthead } from '../ui/controls/masthead.tsx';
import { useShortcuts } from '../ui/hooks/use-browser.ts';
import { Sample } from './sample.tsx';

function Welcome(): VNode {
  const shortcut = useShortcuts().find(({ name }) => name === 'check')?.shortcut;
  return (
    <>
      <Masthead current="welcome" />
      <main class="sheet stack">
        <h1>Some sentences don’t keep.</h1>
        <p class="lede">
          Best Before marks the plans, prices and figures that have probably gone out of date, and says why. It runs on
          your device, and what you read never leaves it.
        </p>
        <Sample />
        <ol class="columns steps">
          <li>
            <h2>Pin it</h2>
            <p class="hint">
              Open the browser’s Extensions menu, the jigsaw piece, and pin Best Before to the toolbar.
            </p>
          </li>
          <li>
            <h2>Press it</h2>
            <p class="hint">
              On any article, press its button
              {shortcut && (
                <>
                  {' or '}
                  <kbd>{shortcut}</kbd>
                </>
              )}
              . The popup says how old the page is and what has gone stale.
            </p>
          </li>
          <li>
            <h2>Check for yourself</h2>
            <p class="hint">
              A highlight is a prediction, not a fact-check. Writers can <a href={`/${PAGES.draft}`}>check a draft</a>{' '}
              before it runs.
            </p>
          </li>
        </ol>
      </main>
    </>
  );
}

render(<Welcome />, document.body);
