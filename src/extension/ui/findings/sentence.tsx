// A sentence as the lists show it. Its words only ever become text nodes.
import type { VNode } from 'preact';
import type { Rewrite } from '../../../rewrites/types.ts';
import type { Span } from '../../../text/span.ts';
import { segments } from './segments.ts';

export function Marked({ text, marks }: { text: string; marks: readonly Span[] }): VNode {
  return <>{segments(text, marks).map((part) => (part.mark ? <mark>{part.text}</mark> : part.text))}</>;
}

interface RewordedProps {
  text: string;
  rewrites: readonly Rewrite[];
  /** Words that need a person's choice. */
  doubts?: readonly Span[];
}

export function Reworded({ text, rewrites, doubts = [] }: RewordedProps): VNode {
  return (
    <>
      {segments<Rewrite | Span>(text, [...rewrites, ...doubts]).map(({ text: words, mark }) => {
        if (!mark) return words;
        if (!('replacement' in mark)) return <mark>{words}</mark>;
        return (
          <>
            <del>{words}</del>
            <span class="spoken"> becomes </span>
            <ins>{mark.replacement}</ins>
          </>
        );
      })}
    </>
  );
}
