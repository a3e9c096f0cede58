import type { Thread } from '../dates/posts/index.ts';
import type { Element } from '../dom.ts';
import type { Written } from '../types.ts';
import type { Block } from './blocks.ts';
import { classOf } from './elements.ts';
import { blocksOutsideFurniture, endsLikeSentence, type Region } from './regions.ts';
import type { Pause } from './walk.ts';

/** What sites tend to call a post's own words, as against its author's details and its buttons. */
const POST_BODY = /(?:^|\s)(?:js-)?(?:post|message|msg|comment)[-_]?(?:body|text|content|message|copy)(?:\s|$)/i;

const LONGEST_HEADING = 100;

type Test = (region: Region) => boolean;

/** For each block in a post, by its index, the date of the innermost post. Marks the blocks that a post quotes. */
export async function readPosts(
  regions: Region[],
  blocks: Block[],
  thread: Thread,
  pause: Pause,
): Promise<Map<number, Written | null>> {
  const { posts, parts, datelines } = thread;
  const dates = new Map<number, Written | null>();
  const isPost: Test = (region) => posts.has(region.box.element);
  for (const post of regions) {
    if (parts.quotations.has(post.box.element))
      for (const block of blocks.slice(post.from, post.to)) block.quoted = true;
    const date = posts.get(post.box.element);
    if (date === undefined) continue;
    await pause();
    const isFurniture: Test = (region) =>
      isPost(region) ||
      (region.furniture !== null && region.furniture !== 'bulky' && region.allProse < 0.8 * post.allProse);
    const bodies =
      parts.words.size > 0
        ? outermost(post, ({ box }) => parts.words.has(box.element), isPost)
        : guessBodies(post, blocks, isPost);
    for (const index of bodies.flatMap((body) => blocksOutsideFurniture(body, isFurniture))) {
      const block = blocks[index] as Block;
      if (isHeading(block, datelines?.get(post.box.element))) continue;
      // Where a site has no markup for quoting, people do as in email.
      if (/^>\s*[^\s\d=]/.test(block.text)) block.quoted = true;
      dates.set(index, date);
    }
  }
  return dates;
}

/** "Ann Lee | 6 March 2019 | #2" is no sentence. */
function isHeading({ text, pieces }: Block, dateline: Element | undefined): boolean {
  return (
    text.length < LONGEST_HEADING && !endsLikeSentence(text) && pieces.some(({ node }) => dateline?.contains(node))
  );
}

/** Comments on a post were written later, so they are read only if they are posts with dates of their own. */
function guessBodies(post: Region, blocks: Block[], isPost: Test): Region[] {
  const isNamedBody: Test = ({ box: { element } }) =>
    element.getAttribute('itemprop') === 'text' || POST_BODY.test(classOf(element));
  const isParagraph: Test = ({ box, from }) =>
    box.element.localName === 'p' && endsLikeSentence(blocks[from]?.text ?? '');
  const named = outermost(post, isNamedBody, (at) => isPost(at) || /signature/i.test(classOf(at.box.element)));
  const isInComment: Test = (body) => pathTo(body, post).some(({ furniture }) => furniture === 'bulky');
  // What stands among paragraphs is set into a post's words, like a snippet of code, whatever it is called.
  const isInset: Test = (body) =>
    pathTo(body, post).some((at) => at.parent?.children.some((other) => !named.includes(other) && isParagraph(other)));
  const bodies = named.filter((body) => !isInset(body));
  return [bodies.filter((body) => !isInComment(body)), bodies].find(({ length }) => length > 0) ?? [post];
}

/** The largest regions in `root` that are wanted, without looking into those that are closed. */
function outermost(root: Region, isWanted: Test, isClosed: Test): Region[] {
  const found: Region[] = [];
  const pending = [...root.children];
  for (const region of pending) {
    if (isClosed(region)) continue;
    if (isWanted(region)) found.push(region);
    else for (const child of region.children) pending.push(child);
  }
  return found;
}

/** The region and those around it, below `top`. */
function pathTo(region: Region, top: Region): Region[] {
  const path: Region[] = [];
  for (let at: Region | null = region; at && at !== top; at = at.parent) path.push(at);
  return path;
}
