// A sentence as the lists show it. Its words only ever become text nodes.
import type { VNode } from 'preact';
import type { SentenceReport } from '../../../expiry/types.ts';
import type { Rewrite } from '../../../rewrites/types.ts';
import type { Span } from '../../../text/span.ts';
import { segments } from './segments.ts';

/** The words that tie a sentence to its time. */
export function timeWords({ times, cues }: SentenceReport): Span[] {
  return [...times, ...cues];
}

export function Marked({ text, marks }: { text: string; marks: readonly Span[] }): VNode {
  return <>{segments(text, marks).map((part) => (part.mark ? <mark>{part.text}</mark> : part.text))}</>;
}

export function Reworded({ text, rewrites }: { text: string; rewrites: readonly Rewrite[] }): VNode {
  return (
    <>
      {segments(text, rewrites).map((part) =>
        part.mark ? (
          <>
            <del>{part.text}</del>
            <span class="spoken"> becomes </span>
            <ins>{part.mark.replacement}</ins>
          </>
        ) : (
          part.text
        ),
      )}
    </>
  );
}
