import type { Written } from '../types.ts';
import { classOf } from './elements.ts';
import { blocksOutsideFurniture, type Region } from './regions.ts';

/** How forum platforms mark a post's own words, as against its author's details and its buttons. */
const POST_BODY =
  /(?:^|\s)(?:cooked|bbWrapper|postbody|userContent|(?:js-|s-)?(?:post|message|msg|comment)[-_]?(?:body|text|content|message|copy))(?:\s|$)/i;

/** For each block in a post, by its index, the date of the innermost post. */
export function readPosts(regions: Region[], posts: Map<Element, Written | null>): Map<number, Written | null> {
  const dates = new Map<number, Written | null>();
  const isPost = (region: Region): boolean => posts.has(region.box.element);
  for (const post of regions) {
    const date = posts.get(post.box.element);
    if (date === undefined) continue;
    const isFurniture = (region: Region): boolean =>
      isPost(region) ||
      (region.furniture !== null && region.furniture !== 'bulky' && region.allProse < 0.8 * post.allProse);
    for (const body of findBodies(post, isPost)) {
      for (const index of blocksOutsideFurniture(body, isFurniture)) dates.set(index, date);
    }
  }
  return dates;
}

/** Comments on a post were written later, so they are read only if they are posts with dates of their own. */
function findBodies(post: Region, isPost: (region: Region) => boolean): Region[] {
  const own: Region[] = [];
  const namedComment: Region[] = [];
  const pending = post.children.map((region) => ({ region, found: own }));
  for (const { region, found: inherited } of pending) {
    const { element } = region.box;
    if (isPost(region) || /signature/i.test(classOf(element))) continue;
    const found = region.furniture === 'bulky' ? namedComment : inherited;
    if (element.getAttribute('itemprop') === 'text' || POST_BODY.test(classOf(element))) found.push(region);
    else for (const child of region.children) pending.push({ region: child, found });
  }
  return [own, namedComment].find((bodies) => bodies.length > 0) ?? [post];
}
