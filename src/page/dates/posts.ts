// The posts of a thread or live blog, each with its own date.
import type { Day } from '../../time/calendar.ts';
import type { SourcedDate, Written } from '../types.ts';
import { addressOf } from './address.ts';
import { type Candidate, keepPlausible, readStamp, type Stamp } from './candidate.ts';
import { type Entity, entitiesIn, readEntities } from './json-ld.ts';
import { readLines } from './lines.ts';
import { platformPosts, repeatedPosts, streamKind } from './post-elements.ts';
import { findShownDates, type ShownDate } from './shown-dates.ts';
import { namesOf } from './surroundings.ts';
import { writtenFrom } from './written.ts';

interface Post {
  element: Element;
  posted?: Stamp;
  edited?: Stamp;
}

/** Parts of a post whose dates are someone else's, or its author's own. */
const NOT_THE_POST = /\b(quote|onebox|attachments?|user extras|postprofile|userinfo)\b/;
const COMMENT_LIST = '.comments, .js-post-comments-component';

/** Empty unless the page is a thread or a live blog. Posts may nest. */
export function findPosts(
  document: Document,
  { today, url = null }: { today: Day; url?: string | null },
): Map<Element, Written> {
  return new Map(
    readPosts(document, today, url).map(({ element, posted, edited }) => {
      // A post dated "Yesterday" must not take the thread's date, which may be years earlier.
      const unknown: Written = { date: today, source: 'post', basis: 'bound' };
      const written = writtenFrom(sourced(posted), sourced(edited)) ?? unknown;
      return [element, posted?.readings[1] ? { ...written, basis: 'bound' } : written];
    }),
  );
}

/** A thread was published when its first post was. */
export function firstPostCandidates(document: Document, today: Day, url: string | null): Candidate[] {
  const posted = readPosts(document, today, url)[0]?.posted;
  return posted ? [{ ...posted, role: 'published', channel: 'post', weight: 4 }] : [];
}

/** Of two readings, the later is the one that is safe as a bound. */
function sourced(stamp?: Stamp): SourcedDate | null {
  const date = stamp?.readings.toSorted().at(-1);
  return date ? { date, source: 'post' } : null;
}

function readPosts(document: Document, today: Day, url: string | null): Post[] {
  const isDated = (posts: Post[]): boolean => posts.some(({ posted, edited }) => posted ?? edited);
  for (const elements of platformPosts(document)) {
    const posts = datePosts(elements, today);
    if (isDated(posts)) return posts;
  }
  const entities = readEntities(document);
  const kind = streamKind(entities, addressOf(document, url));
  if (!kind || !document.body) return [];
  const repeated = datePosts(repeatedPosts(document.body, kind), today);
  return repeated.length ? repeated : linkedPosts(document, entities, today);
}

function datePosts(elements: Element[], today: Day): Post[] {
  const all = new Set(elements);
  const shown = elements.map((post) => {
    const skip = (at: Element): boolean =>
      at !== post &&
      (all.has(at) || at.localName === 'blockquote' || NOT_THE_POST.test(namesOf(at)) || at.matches(COMMENT_LIST));
    return keepPlausible(findShownDates(readLines(post, { within: post, skip })), today);
  });
  // One post's 25/03/2019 shows how the forum writes all its dates.
  const order = shown.flat().find((date) => date.order && !date.inProse)?.order;
  const settle = (date?: Stamp): Stamp | undefined =>
    date?.readings[1] && order ? { readings: [order === 'day-first' ? date.readings[0] : date.readings[1]] } : date;
  return elements.map((element, index) => {
    const dates = (shown[index] ?? []).filter(
      (date) => date.label !== 'other' && (date.stamped || date.label || !date.inProse),
    );
    const isEdit = (date: ShownDate): boolean => (date.label ?? date.markedAs) === 'modified';
    const [posted] = dates.filter((date) => !isEdit(date)).sort((a, b) => rank(b) - rank(a));
    return { element, posted: settle(posted), edited: settle(dates.findLast((date) => isEdit(date) && !date.inProse)) };
  });
}

/** A date that the software marks up beats one that the author typed. */
function rank({ stamped, markedAs, label, readings }: ShownDate): number {
  return (
    (stamped ? 4 : 0) +
    (markedAs ? 2 : 0) +
    (label || markedAs === 'published' ? 1 : 0) +
    (readings[0].length === 10 ? 1 : 0)
  );
}

/** JSON-LD names each post by a link to its element, and dates it even where the page shows only "14:05". */
function linkedPosts(document: Document, entities: Entity[], today: Day): Post[] {
  const byId = new Map<string, Stamp>();
  for (const entity of entities) {
    for (const post of ['liveBlogUpdate', 'acceptedAnswer', 'suggestedAnswer', 'comment'].flatMap((key) =>
      entitiesIn(entity[key]),
    )) {
      const id = [post.url, post['@id']].flatMap((link) => (typeof link === 'string' && link.split('#')[1]) || [])[0];
      const stamp = readStamp(post.datePublished ?? post.dateCreated);
      if (id && stamp) byId.set(id, stamp);
    }
  }
  return [...document.querySelectorAll('[id]')].flatMap((element) => {
    const stamp = byId.get(element.id);
    return stamp && element.textContent?.trim() ? [{ element, posted: keepPlausible([stamp], today)[0] }] : [];
  });
}
