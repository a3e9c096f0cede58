// The posts of a thread or live blog, each with its own date.
import type { DateStyle, Day } from '../../../calendar/index.ts';
import { idOf } from '../../content/elements.ts';
import type { Pause } from '../../content/walk.ts';
import type { SourcedDate, Written } from '../../types.ts';
import { type Candidate, keepPlausible, latestReading, readStamp, type Stamp } from '../candidate.ts';
import { createOrderFinder, inOrder } from '../shown/figure-order.ts';
import { addressOf } from '../sources/address.ts';
import { type Entity, entitiesIn, readEntities } from '../sources/json-ld.ts';
import { writtenFrom } from '../written.ts';
import { datePost, type Post } from './dates.ts';
import { platformPosts, repeatedPosts, streamKind } from './elements.ts';

export interface PostOptions {
  today: Day;
  url?: string | null;
  pause?: Pause;
}

const POST_LISTS = ['liveBlogUpdate', 'acceptedAnswer', 'suggestedAnswer', 'comment'];

/** Empty unless the page is a thread or a live blog. Posts may nest. One with no readable date maps to null. */
export async function findPosts(document: Document, options: PostOptions): Promise<Map<Element, Written | null>> {
  const { today, url = null, pause = async () => {} } = options;
  const address = addressOf(document, url);
  const pageOrder = createOrderFinder(document, address);
  const posts = await readPosts(document, today, address, pause);
  return new Map(posts.map((post) => [post.element, writtenOf(post, pageOrder)]));
}

export function writtenOf({ posted, edited }: Post, pageOrder: () => DateStyle | null): Written | null {
  const sourced = (stamp?: Stamp): SourcedDate | null =>
    stamp ? { date: latestReading(inOrder(stamp, pageOrder)), source: 'post' } : null;
  const written = writtenFrom(sourced(posted), sourced(edited));
  const isAmbiguous = posted?.readings.length === 2 && !pageOrder();
  return written && isAmbiguous ? { ...written, basis: 'bound' } : written;
}

/** A thread was published when its earliest post was. A live blog shows that one last. */
export function firstPostCandidates(posts: Map<Element, Written | null>, today: Day): Candidate[] {
  const [opening] = posts.keys();
  // If the opening post was edited, its own date is not in `posts`.
  const opened = opening && datePost(opening, posts, today).posted;
  const exact = [...posts.values()].flatMap((written): Stamp[] =>
    written?.basis === 'exact' ? [{ readings: [written.date] }] : [],
  );
  const stamps = opened ? [opened, ...exact] : exact;
  const [first] = stamps.sort((a, b) => Date.parse(latestReading(a)) - Date.parse(latestReading(b)));
  return first ? [{ readings: first.readings, role: 'published', source: 'post', weight: 4 }] : [];
}

async function datePosts(elements: Element[], today: Day, pause: Pause): Promise<Post[]> {
  const all = new Set(elements);
  const posts: Post[] = [];
  for (const element of elements) {
    await pause();
    posts.push(datePost(element, all, today));
  }
  return posts;
}

async function readPosts(document: Document, today: Day, address: string, pause: Pause): Promise<Post[]> {
  for (const elements of platformPosts(document)) {
    const posts = await datePosts(elements, today, pause);
    if (posts.some(({ posted, edited }) => posted ?? edited)) return posts;
  }
  await pause();
  const entities = readEntities(document);
  const kind = document.body && streamKind(document.body, entities, address);
  if (!kind) return [];
  const repeated = await datePosts(await repeatedPosts(document.body, kind, pause), today, pause);
  return repeated.length || kind === 'unnamed' ? repeated : linkedPosts(document, entities, today);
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
