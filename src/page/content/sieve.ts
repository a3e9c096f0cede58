// Keeps a huge page within memory, and refuses one that is past the limit before the rest of it is read.
import { checkSentenceCount } from '../limits.ts';
import type { Block } from './blocks.ts';
import { isClutter } from './clutter.ts';

/** Figures, labels and lone links are never checked. They only help to find the article, and this many are enough. */
const MOST_CLUTTER = 20_000;

/** Says whether to keep each block of a page in turn. */
export function createSieve(): (block: Block) => boolean {
  let blocks = 0;
  let texts = 0;
  return (block) => {
    if (++blocks <= MOST_CLUTTER) return true;
    if (isClutter(block)) return false;
    checkSentenceCount(++texts);
    return true;
  };
}
