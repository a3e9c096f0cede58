import type { Span } from '../../text/span.ts';
import { tidyLength } from '../sentences/tidy.ts';
import type { Block } from './blocks.ts';

const WORDLIKE = /^[\p{L}\p{N}]/u;

/**
 * For the sentences of a block, taken in order: where a footnote mark or the like was left out of the text of each.
 * A gap takes in any word that the mark runs into, as the 1 does in "2019.1".
 */
export function createGapFinder({ omitted, source }: Block): (sentence: Span, text: string) => Span[] {
  let next = 0;
  return ({ start, end }, text) => {
    const gaps: Span[] = [];
    let [passed, at] = [start, 0];
    for (let gap = omitted[next]; gap && gap.at <= end; gap = omitted[++next]) {
      const mark = gap.at > passed ? gap.element.textContent : null;
      if (!mark?.trim()) continue;
      const reached = source.slice(passed, gap.at).trimEnd();
      const isJoined =
        passed + reached.length === gap.at && (WORDLIKE.test(mark) || WORDLIKE.test(source.charAt(gap.at)));
      at += tidyLength(reached);
      passed += reached.length;
      const wordEnd = text.indexOf(' ', at);
      gaps.push({ start: isJoined ? text.lastIndexOf(' ', at - 1) + 1 : at, end: wordEnd < 0 ? text.length : wordEnd });
    }
    return gaps;
  };
}
