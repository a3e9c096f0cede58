import type { Thread } from '../dates/posts/index.ts';
import type { Document, Element, Frame } from '../dom.ts';
import type { Written } from '../types.ts';
import { articleBlocks, findArticle } from './article.ts';
import { authorNote } from './author-note.ts';
import type { Block } from './blocks.ts';
import { withoutClutter } from './clutter.ts';
import { isHidden, isNotText } from './elements.ts';
import { findHeadline } from './headline.ts';
import { findPreformatted, isPlainText, withParagraphs } from './preformatted.ts';
import { endsLikeSentence, measure } from './regions.ts';
import { readPosts } from './thread.ts';
import { type Coverage, findRest, measureCoverage } from './unread.ts';
import { isUnread, type PageLayout, type Pause, walk } from './walk.ts';

/** The part of a page that is worth checking. */
export interface MainContent {
  root: Element | null;
  blocks: Block[];
  headline: Block | undefined;
  /** The dates of blocks that were not written with the page, such as the posts of a thread. */
  posted: Map<Block, Written | null>;
  /** The blocks just above and at the top of the text, where a byline would be. */
  surroundings: Block[];
  /** A thread has prose before its first post. */
  hasOpening?: boolean;
  /** Neither is given where the markup itself says what the text is, as a wiki's does. */
  coverage?: Coverage;
  frames?: Frame[];
}

interface Clues {
  titles: string[];
  thread: Thread;
  /** Given when all the text is wanted, to date what lies outside the article. */
  comments?: Thread;
  pause: Pause;
}

const BYLINE_REACH = 12;

export async function findContent(document: Document, body: Element, clues: Clues): Promise<MainContent> {
  const { thread, pause } = clues;
  const omits = (element: Element): boolean => thread.parts.asides.has(element) || isUnread(element);
  const layout = await walk(body, omits, pause);
  const preformatted = isPlainText(document) ? new Set(layout.insets) : findPreformatted(layout);
  if (preformatted.size > 0) {
    const widened = await walk(body, (element) => !preformatted.has(element) && omits(element), pause);
    return choose(await withParagraphs(widened, pause), clues);
  }
  const content = await choose(layout, clues);
  if (content.blocks.length > 0) return content;
  // Some pages hide everything until a script has run, which in a saved copy it never does.
  const staysHidden = (element: Element): boolean =>
    isNotText(element) || (isHidden(element) && !element.querySelector('h1'));
  return choose(await walk(body, staysHidden, pause), clues);
}

async function choose(layout: PageLayout, { titles, thread, comments, pause }: Clues): Promise<MainContent> {
  const { posts, parts } = thread;
  const { blocks } = layout;
  await pause();
  const headline = findHeadline(blocks, titles, parts.headline);
  const regions = await measure(layout, headline, pause);
  await pause();
  const article = findArticle(regions, blocks, headline);
  await pause();
  const dates = await readPosts(regions, blocks, thread, pause);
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
  const isChosen = (block: Block, index: number): boolean => chosen.has(index) || posted.has(block);
  const read = new Set(withoutClutter(blocks.filter(isChosen), blocks[headline]));
  await pause();
  const rest = findRest(blocks, regions, read);
  if (comments) {
    const commented = await readPosts(regions, blocks, comments, pause);
    for (const [index, block] of blocks.entries()) {
      if (!rest.has(block)) continue;
      // What surrounds an article may be much newer than it.
      if (!posted.has(block) && (rest.get(block) !== 'main' || posts.size > 0 || commented.has(index))) {
        posted.set(block, commented.get(index) ?? null);
      }
      read.add(block);
      rest.delete(block);
    }
  }
  await pause();
  const isSentence = (block: Block): boolean => read.has(block) && endsLikeSentence(block.text);
  const top = headline < 0 ? (article?.from ?? 0) : headline;
  return {
    root: article?.box.element ?? null,
    blocks: blocks.filter((block) => read.has(block)),
    hasOpening: opening.some((index) => index !== headline && !dates.has(index) && isSentence(blocks[index] as Block)),
    coverage: measureCoverage([...read], rest),
    frames: layout.insets.filter((element) => element.localName !== 'pre'),
    headline: blocks[headline],
    posted,
    surroundings: blocks.slice(Math.max(0, top - 3), top + BYLINE_REACH),
  };
}
