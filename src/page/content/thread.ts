import type { Written } from '../types.ts';
import { classOf } from './elements.ts';
import { blocksOutsideFurniture, type Region } from './regions.ts';

/** How forum platforms mark a post's own words, as against its author's details and its buttons. */
const POST_BODY =
  /(?:^|\s)(?:cooked|bbWrapper|postbody|userContent|(?:js-|s-)?(?:post|message|msg|comment)[-_]?(?:body|text|content|message|copy))(?:\s|$)/i;

/** For each block in a post, by its index, the date of the innermost post. */
export function readPosts(regions: Region[], posts: Map<Element, Written>): Map<number, Written> {
  const dates = new Map<number, Written>();
  const isPost = (region: Region): boolean => posts.has(region.box.element);
  for (const post of regions) {
    const date = posts.get(post.box.element);
    if (!date) continue;
    const isFurniture = (region: Region): boolean =>
      isPost(region) || (region.furniture === 'aside' && region.allProse < 0.8 * post.allProse);
    for (const body of findBodies(post, isPost)) {
      for (const index of blocksOutsideFurniture(body, isFurniture)) dates.set(index, date);
    }
  }
  return dates;
}

function findBodies(post: Region, isPost: (region: Region) => boolean): Region[] {
  const bodies: Region[] = [];
  const pending = [...post.children];
  for (const region of pending) {
    const { element } = region.box;
    if (isPost(region) || /signature/i.test(classOf(element))) continue;
    if (element.getAttribute('itemprop') === 'text' || POST_BODY.test(classOf(element))) bodies.push(region);
    else for (const child of region.children) pending.push(child);
  }
  return bodies.length > 0 ? bodies : [post];
}
