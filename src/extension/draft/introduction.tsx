import type { VNode } from 'preact';

export function Introduction(): VNode {
  return (
    <div class="stack introduction">
      <h2>Will it still be true when it runs?</h2>
      <p class="hint">
        Paste a story, or open a .txt, .md, .html or .docx file, and say when it was written. You get two lists.
      </p>
      <p>
        <b>Dates to reword.</b> “Last Tuesday” becomes a calendar date. Quotations are never changed.
      </p>
      <p>
        <b>Facts to re-check.</b> The claims that will probably be out of date by the day it runs.
      </p>
      <p class="hint">Your text never leaves this device.</p>
    </div>
  );
}
