// The text that choosing an article or a thread's posts leaves out.
import type { Block } from './blocks.ts';
import { isClutter } from './clutter.ts';
import { isBoilerplate } from './furniture.ts';
import { endsLikeSentence, type Region } from './regions.ts';

/** `aside` is in furniture, such as a sidebar or the comments. No one misses `boilerplate`, such as a cookie notice. */
export type Standing = 'main' | 'aside' | 'boilerplate';

/** Characters of prose. */
export interface Coverage {
  read: number;
  unread: number;
}

const FEWEST_WORDS = { inProse: 5, withoutStop: 8 };
/** People often leave the full stop off a comment. */
const LONG_WITHOUT_STOP = 100;

/** The blocks that were not chosen, in page order, but for labels, bylines and links. */
export function findRest(blocks: Block[], regions: Region[], chosen: Set<Block>): Map<Block, Standing> {
  const standings = new Array<Standing>(blocks.length).fill('main');
  for (const { furniture, box, from, to } of regions) {
    if (!furniture || standings[from] === 'boilerplate') continue;
    if (isBoilerplate(box.element)) standings.fill('boilerplate', from, to);
    else if (standings[from] === 'main') standings.fill('aside', from, to);
  }
  const rest = new Map<Block, Standing>();
  for (const [index, block] of blocks.entries()) {
    if (chosen.has(block) || isClutter(block)) continue;
    if (endsLikeSentence(block.text) || hasWords(block, FEWEST_WORDS.withoutStop))
      rest.set(block, standings[index] as Standing);
  }
  return rest;
}

/** Text that a page holds twice, as responsive layouts and quoted replies do, counts once. */
export function measureCoverage(read: Block[], rest = new Map<Block, Standing>()): Coverage {
  const seen = new Set<string>();
  const measure = (blocks: Block[]): number =>
    blocks.reduce((sum, block) => {
      if (!isProse(block) || seen.has(block.text)) return sum;
      seen.add(block.text);
      return sum + block.text.length;
    }, 0);
  return {
    read: measure(read),
    unread: measure([...rest.keys()].filter((block) => rest.get(block) !== 'boilerplate')),
  };
}

function hasWords({ text }: Block, fewest: number): boolean {
  return text.split(' ', fewest).length === fewest;
}

function isProse(block: Block): boolean {
  const { text, linked, box } = block;
  if (linked > 0.5 || box.role === 'heading' || !hasWords(block, FEWEST_WORDS.inProse)) return false;
  return endsLikeSentence(text) || text.length > LONG_WITHOUT_STOP;
}
