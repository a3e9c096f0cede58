// Which elements are the posts of a thread or the entries of a live blog.

import { isBlock } from '../../content/elements.ts';
import type { Pause } from '../../content/walk.ts';
import type { Document, Element } from '../../dom.ts';
import { selectAll, threadPlatforms } from '../../platforms/index.ts';
import type { ThreadPlatform } from '../../platforms/types.ts';
import { findShownDates, type ShownDate } from '../shown/index.ts';
import { eachLine, type Line, readLines } from '../shown/lines.ts';
import { branchOf, isCard, isComment, isOtherStory, namesOf } from '../shown/surroundings.ts';
import { type Entity, hasType } from '../sources/json-ld.ts';
import { isEdit, mayDatePost } from './dates.ts';

const THREAD_TYPE = /DiscussionForumPosting|QAPage/;
const THREAD_ADDRESS =
  /[/.](forums?|boards?|discuss|discussions?|community|threads?|questions?|issues|comments)[/.]|showthread|viewtopic|[/?]thread[-=]|[?&;]topic=|\/item\?id=/i;
const THREAD_BODY = /\b(forums?|bbpress|showthread|viewtopic)\b/;
const LIVE_ADDRESS = /\/live\/|[-/]live-?(blog|updates|news)\b|-as-it-happened/i;

const POST_CLASSES =
  '.post, .forum-post, .message, .reply, .answer, .live-update, .live-entry, .live-post, .liveblog-entry';

/** `unnamed` has only class names to suggest that it holds posts. `comments` stand under an article. */
type StreamKind = 'thread' | 'live' | 'unnamed' | 'comments';
/** The share of the page's prose that its posts must hold. */
const LEAST_SHARE: Record<StreamKind, number> = { thread: 0.25, live: 0.25, unnamed: 0.75, comments: 0 };
/** Each run is measured by reading its text, so only the longest are tried. */
const MOST_RUNS = 8;
const LINES_PER_PAUSE = 100;

/** Each platform whose markup the page has, with its posts. */
export function platformPosts(document: Document): { platform: ThreadPlatform; elements: Element[] }[] {
  const platforms = threadPlatforms();
  const all = selectAll(
    document,
    platforms.flatMap(({ posts }) => posts),
  );
  return platforms.flatMap((platform) => {
    const rule = platform.posts.join();
    const elements = rule ? all.filter((post) => post.matches(rule)) : [];
    return elements.length > 0 ? [{ platform, elements }] : [];
  });
}

/** Repeated structure alone also fits an article's comments, so the page must give some sign of what it is. */
export function streamKind(body: Element, entities: Entity[], addresses: string[]): StreamKind | null {
  const isOfType = (type: RegExp): boolean => entities.some((entity) => hasType(entity, type));
  const isAt = (shape: RegExp): boolean => addresses.some((address) => shape.test(address));
  if (isOfType(THREAD_TYPE)) return 'thread';
  if (isOfType(/LiveBlogPosting/) || isAt(LIVE_ADDRESS)) return 'live';
  if (isOfType(/Article|BlogPosting/)) return null;
  if (isAt(THREAD_ADDRESS) || THREAD_BODY.test(namesOf(body))) return 'thread';
  return body.querySelectorAll(POST_CLASSES).length > 1 ? 'unnamed' : null;
}

/** Dates that sit in the same markup again and again each head a post. The run with the most text is the thread. */
export async function repeatedPosts(body: Element, kind: StreamKind, pause: Pause): Promise<Element[]> {
  const runs = new Map<string, Set<Element>>();
  for (const date of await allShownDates(body, pause)) {
    if (!mayDatePost(date) || isEdit(date)) continue;
    const { element } = date;
    const branch = branchOf(element);
    if (branch.some(isOtherStory) || ((kind === 'live' || kind === 'unnamed') && branch.some(isComment))) continue;
    const shape = branch
      .slice(0, branch.findIndex(isBlock) + 2)
      .map((at) => `${at.localName} ${namesOf(at).trim().split(' ', 1)}`)
      .join();
    runs.set(shape, (runs.get(shape) ?? new Set()).add(element));
  }
  const longest = [...runs.values()]
    .filter((dates) => dates.size > 1)
    .sort((a, b) => b.size - a.size)
    .slice(0, MOST_RUNS);
  let largest = { posts: [] as Element[], size: 0 };
  for (const dates of longest) {
    const posts = containersOf([...dates]);
    if ((kind === 'unnamed' || kind === 'comments') && posts.some(isCard)) continue;
    let size = 0;
    for (const post of posts) {
      await pause();
      size += proseLength(post);
    }
    if (size > largest.size) largest = { posts, size };
  }
  return largest.size > 0 && largest.size > LEAST_SHARE[kind] * proseLength(body) ? largest.posts : [];
}

async function allShownDates(body: Element, pause: Pause): Promise<ShownDate[]> {
  const dates: ShownDate[] = [];
  let above: Line | undefined;
  let count = 0;
  for (const line of eachLine(body, { within: body })) {
    if (++count % LINES_PER_PAUSE === 0) await pause();
    dates.push(...findShownDates([line], above));
    above = line;
  }
  return dates;
}

/** For each date, the largest element that holds no other date of its run. */
function containersOf(dates: Element[]): Element[] {
  const branches = dates.map((date) => branchOf(date));
  const holds = countEach(branches.flat());
  const tops = branches.flatMap((branch) => branch.findLast((element) => holds.get(element) === 1) ?? []);
  // Where the date's line and the text are siblings, as in a post that also holds its replies, go one level up.
  const headings = new Set(tops.filter((top) => proseLength(top) === 0));
  const sharing = countEach([...headings].map((top) => top.parentElement));
  return tops.map((top) => (headings.has(top) && sharing.get(top.parentElement) === 1 && top.parentElement) || top);
}

function countEach<T>(items: T[]): Map<T, number> {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** The length of the text in lines long enough to be sentences, less that in links and cookie notices. */
function proseLength(element: Element): number {
  const skip = (at: Element): boolean => at.localName === 'a' || /\b(cookies?|consent)\b/.test(namesOf(at));
  const lines = readLines(element, { within: element, skip });
  return lines.reduce((sum, { text }) => sum + (text.length > 30 ? text.length : 0), 0);
}
