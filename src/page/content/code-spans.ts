import type { Span } from '../../text/span.ts';
import { tidyLength } from '../sentences/tidy.ts';

interface MarkedText {
  source: string;
  pieces: readonly (Span & { code: boolean })[];
}

/** For the sentences of a block, taken in order: where inline code stands in the text of each. */
export function createCodeFinder({ pieces, source }: MarkedText): (sentence: Span) => Span[] {
  let next = 0;
  return (sentence) => {
    const spans: Span[] = [];
    let [passed, length] = [sentence.start, 0];
    const offsetOf = (at: number): number => {
      // White space is counted with what follows it, so that a run is never cut in two.
      const reached = source.slice(passed, at).trimEnd();
      length += tidyLength(reached);
      passed += reached.length;
      return length;
    };
    for (let piece = pieces[next]; piece && piece.start < sentence.end; piece = pieces[++next]) {
      if (piece.code && piece.end > sentence.start) {
        const start = offsetOf(piece.start) + Number(passed < piece.start);
        const end = offsetOf(Math.min(piece.end, sentence.end));
        if (end > start) spans.push({ start, end });
      }
      if (piece.end > sentence.end) break;
    }
    return spans;
  };
}
