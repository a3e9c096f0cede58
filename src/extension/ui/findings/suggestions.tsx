import type { VNode } from 'preact';
import type { Suggestion } from '../../../rewrites/types.ts';

/** An edit takes in the spaces and commas that fit it to its sentence, which look like slips out of it. */
const bare = (words: string): string => words.replace(/^[\s,]+|[\s,]+$/g, '');

/** The edits that need a person: each one's words, what they could become, and why it was not made. */
export function Suggestions({ text, suggestions }: { text: string; suggestions: readonly Suggestion[] }): VNode | null {
  if (suggestions.length === 0) return null;
  return (
    <ul class="suggestions" aria-label="Your choice">
      {suggestions.map(({ start, end, options, why }) => (
        <li key={start}>
          <q>{bare(text.slice(start, end))}</q>
          {options.map((option, place) => (
            <>
              {place === 0 ? ' could be ' : ' or '}
              {bare(option) ? <b>{bare(option)}</b> : 'left out'}
            </>
          ))}
          <p class="hint">{why}</p>
        </li>
      ))}
    </ul>
  );
}
