// An ignore comment covers the next paragraph. Where that is only a table's first cell or an admonition's title, its
// author meant more.
import type { SyntaxNode } from '@lezer/common';
import { countWhile } from '../../text/search.ts';
import type { Prose } from '../reading/prose.ts';

interface MarkSpreader {
  /** Before a table or a row is read. */
  over(block: SyntaxNode): void;
  /** Once a block of text has been read. */
  after(block: SyntaxNode): void;
}

export function createMarkSpreader(prose: Prose): MarkSpreader {
  const written = [...prose.ignoreMarks];
  let [wordsEnd, coveredTo] = [0, 0];
  const followsMark = ({ from }: SyntaxNode): boolean => {
    const mark = written[countWhile(written, (at) => at <= from) - 1];
    return mark !== undefined && mark >= Math.max(wordsEnd, prose.listings.findLast(({ at }) => at < from)?.at ?? 0);
  };
  return {
    over(block) {
      if (followsMark(block)) coveredTo = Math.max(coveredTo, block.to);
    },
    after(block) {
      const end = prose.pieces.at(-1)?.source.end ?? 0;
      if (end <= block.from) return;
      if (block.from < coveredTo) prose.ignoreMarks.push(block.from);
      if (block.name === 'AdmonitionHeading' && followsMark(block)) prose.ignoreMarks.push(block.to);
      wordsEnd = end;
    },
  };
}
