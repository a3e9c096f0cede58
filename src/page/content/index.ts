import type { Written } from '../types.ts';
import { articleBlocks, findArticle } from './article.ts';
import { authorNote } from './author-note.ts';
import type { Block } from './blocks.ts';
import { withoutClutter } from './clutter.ts';
import { isHidden, isNotText } from './elements.ts';
import { findHeadline } from './headline.ts';
import { measure } from './regions.ts';
import { readPosts } from './thread.ts';
import { isUnread, type Layout, type Pause, walk } from './walk.ts';

/** The part of a page that is worth checking. */
export interface Content {
  root: Element | null;
  blocks: Block[];
  headline: Block | undefined;
  /** The dates of blocks that were not written with the page, such as the posts of a thread. */
  posted: Map<Block, Written | null>;
  /** The blocks just above and at the top of the text, where a byline would be. */
  surroundings: Block[];
}

interface Clues {
  titles: string[];
  posts: Map<Element, Written | null>;
  pause: Pause;
}

const BYLINE_REACH = 12;

export async function findContent(body: Element, clues: Clues): Promise<Content> {
  const content = await choose(await walk(body, isUnread, clues.pause), clues);
  if (content.blocks.length > 0) return content;
  // Some pages hide everything until a script has run, which in a saved copy it never does.
  const omits = (element: Element): boolean =>
    isNotText(element) || (isHidden(element) && !element.querySelector('h1'));
  return choose(await walk(body, omits, clues.pause), clues);
}

async function choose(layout: Layout, { titles, posts, pause }: Clues): Promise<Content> {
  const { blocks } = layout;
  await pause();
  const headline = findHeadline(blocks, titles);
  const regions = await measure(layout, headline, pause);
  await pause();
  const article = findArticle(regions, blocks, headline);
  const dates = readPosts(regions, posts);
  await pause();

  // Beside its posts, a thread has only an opening: a live blog's summary, or a question with no date.
  const firstPost = regions.find((region) => posts.has(region.box.element) && region.to > headline + 1)?.from;
  const opening = (article ? articleBlocks(article, blocks, headline) : []).filter(
    (index) => firstPost === undefined || (index >= headline && index < firstPost) || index === headline,
  );
  const chosen = new Set([...opening, ...dates.keys()]);
  const posted = new Map([...dates].map(([index, date]) => [blocks[index] as Block, date]));
  // Sites keep the note on an author current, so it may be much newer than the article.
  for (const block of article && posts.size === 0 ? authorNote(regions, article, blocks) : []) {
    posted.set(block, null);
  }
  const top = headline < 0 ? (article?.from ?? 0) : headline;
  return {
    root: article?.box.element ?? null,
    blocks: withoutClutter(
      blocks.filter((block, index) => chosen.has(index) || posted.has(block)),
      blocks[headline],
    ),
    headline: blocks[headline],
    posted,
    surroundings: blocks.slice(Math.max(0, top - 3), top + BYLINE_REACH),
  };
}
