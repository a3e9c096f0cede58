import type { VNode } from 'preact';
import { FILE_FORMATS, FORMATS } from '../../../formats/file-format.ts';

const NAMES = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(
  FILE_FORMATS.map((format) => FORMATS[format].name),
);

export function Introduction(): VNode {
  return (
    <div class="stack introduction">
      <h2>Will it still be true when it runs?</h2>
      <p class="hint">Paste a story, or open a file of {NAMES}, and say when it was written.</p>
      <p>
        <b>Dates to reword.</b> “Last year” becomes a calendar date. Where there is any doubt, you are asked. Quotations
        are never changed.
      </p>
      <p>
        <b>Facts to re-check.</b> The plans, roles, prices and figures that may have moved on by the day it runs.
      </p>
      <p>
        <b>Your own file back.</b> A Word document returns with tracked changes and comments.
      </p>
      <p class="hint">Your text never leaves this device.</p>
    </div>
  );
}
