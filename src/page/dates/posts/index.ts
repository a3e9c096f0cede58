// The posts of a thread or live blog, each with its own date.

import type { DateStyle, Day } from '../../../calendar/index.ts';
import { idOf } from '../../content/elements.ts';
import type { Pause } from '../../content/walk.ts';
import type { Document, Element } from '../../dom.ts';
import { findParts, type ThreadParts } from '../../platforms/parts.ts';
import type { SourcedDate, Written } from '../../types.ts';
import { keepPlausible, latestReading, readStamp, type Stamp } from '../candidate.ts';
import { createOrderFinder, inOrder } from '../shown/figure-order.ts';
import { addressesOf } from '../sources/address.ts';
import { type Entity, entitiesIn, readEntities } from '../sources/json-ld.ts';
import { writtenFrom } from '../written.ts';
import { datePost, type Post } from './dates.ts';
import { platformPosts, repeatedPosts, streamKind } from './elements.ts';

export interface PostOptions {
  today: Day;
  url?: string | null;
  pause?: Pause;
}

export interface Thread {
  /** Empty unless the page is a thread or a live blog. Posts may nest. One with no readable date maps to null. */
  posts: Map<Element, Written | null>;
  parts: ThreadParts;
  /** For each post, the element that shows its date. */
  datelines?: Map<Element, Element | undefined>;
  /** When the earliest post was written. A live blog shows that one last. */
  started?: Stamp;
}

const POST_LISTS = ['liveBlogUpdate', 'acceptedAnswer', 'suggestedAnswer', 'comment'];

export async function findThread(document: Document, options: PostOptions): Promise<Thread> {
  const { today, url = null, pause = async () => {} } = options;
  for (const { platform, elements } of platformPosts(document)) {
    const parts = findParts(document, platform);
    const posts = await datePosts(elements, parts, options);
    if (posts.some(({ posted, edited }) => posted ?? edited)) return toThread(document, posts, parts, url);
  }
  await pause();
  const parts = findParts(document);
  const entities = readEntities(document);
  const kind = document.body && streamKind(document.body, entities, addressesOf(document, url));
  if (!kind) return { posts: new Map(), parts };
  const repeated = await datePosts(await repeatedPosts(document.body, kind, pause), parts, options);
  const posts = repeated.length || kind === 'unnamed' ? repeated : linkedPosts(document, entities, today);
  return toThread(document, posts, parts, url);
}

/** The dated comments on a page that is no thread. */
export async function findComments(document: Document, options: Required<PostOptions>): Promise<Thread> {
  const parts = findParts(document);
  const comments = await repeatedPosts(document.body ?? document.documentElement, 'comments', options.pause);
  return toThread(document, await datePosts(comments, parts, options), parts, options.url);
}

export function writtenOf({ posted, edited }: Post, pageOrder: () => DateStyle | null): Written | null {
  const sourced = (stamp?: Stamp): SourcedDate | null =>
    stamp ? { date: latestReading(inOrder(stamp, pageOrder)), source: 'post' } : null;
  const written = writtenFrom(sourced(posted), sourced(edited));
  const isAmbiguous = posted?.readings.length === 2 && !pageOrder();
  return written && isAmbiguous ? { ...written, basis: 'bound' } : written;
}

function toThread(document: Document, posts: Post[], parts: ThreadParts, url: string | null): Thread {
  const pageOrder = createOrderFinder(document, url);
  const stamps = posts.flatMap(({ posted }) => (posted ? [{ readings: inOrder(posted, pageOrder).readings }] : []));
  const [started] = stamps.sort((a, b) => Date.parse(latestReading(a)) - Date.parse(latestReading(b)));
  return {
    posts: new Map(posts.map((post) => [post.element, writtenOf(post, pageOrder)])),
    datelines: new Map(posts.map(({ element, dateline }) => [element, dateline])),
    parts,
    started,
  };
}

async function datePosts(elements: Element[], parts: ThreadParts, { today, pause }: PostOptions): Promise<Post[]> {
  const foreign = new Set([...elements, ...parts.words, ...parts.asides]);
  const posts: Post[] = [];
  for (const element of elements) {
    await pause?.();
    const post = datePost(element, foreign, today);
    const stamps = parts.stamps.flatMap((name) => readStamp(element.getAttribute(name)) ?? []);
    posts.push({ ...post, posted: keepPlausible(stamps, today)[0] ?? post.posted });
  }
  return posts;
}

/** JSON-LD names each post by a link to its element, and dates it even where the page shows only "14:05". */
function linkedPosts(document: Document, entities: Entity[], today: Day): Post[] {
  const stamps = new Map<string, Stamp>();
  for (const post of entities.flatMap((entity) => POST_LISTS.flatMap((key) => entitiesIn(entity[key])))) {
    const [id] = [post.url, post['@id']].flatMap((link) => (typeof link === 'string' && link.split('#')[1]) || []);
    const stamp = readStamp(post.datePublished ?? post.dateCreated);
    if (id && stamp) stamps.set(id, stamp);
  }
  return [...document.querySelectorAll('[id]')].flatMap((element) => {
    const stamp = stamps.get(idOf(element));
    return stamp && element.textContent.trim() ? [{ element, posted: keepPlausible([stamp], today)[0] }] : [];
  });
}
