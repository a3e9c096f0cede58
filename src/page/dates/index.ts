// When a page was published and modified, and which date its sentences are counted from.
import { type Day, lastDay } from '../../calendar/index.ts';
import type { Pause } from '../content/walk.ts';
import type { PageDates, PageKind, SourcedDate, Written } from '../types.ts';
import { type Candidate, keepPlausible, latestReading } from './candidate.ts';
import { firstPostCandidates } from './posts/index.ts';
import { createOrderFinder } from './shown/figure-order.ts';
import { createStrayTest } from './shown/surroundings.ts';
import { addressCandidates, addressOf } from './sources/address.ts';
import { bylineCandidates, lastEditCandidates } from './sources/bylines.ts';
import { jsonLdCandidates, readEntities } from './sources/json-ld.ts';
import { metaCandidates } from './sources/meta-tags.ts';
import { crossCheck, pickBest, pickLatest } from './weigh.ts';
import { writtenFrom } from './written.ts';

export { findPosts } from './posts/index.ts';
export { createStoryDater } from './posts/stories.ts';

export interface DateOptions {
  url: string | null;
  today: Day;
  kind: PageKind;
  /** The element that holds the article's text, if one was found. */
  root: Element | null;
  /** The article's headline. The first `h1` is the default. */
  headline?: Element | null;
  /** What `findPosts` found, on a thread. */
  posts?: Map<Element, Written | null>;
  pause?: Pause;
}

/** More than a note at the foot of the page can have. */
const BYLINE_WEIGHT = 4;
/** From each place. Every candidate is compared with every other. */
const MOST_CANDIDATES = 40;

export async function readDates(document: Document, options: DateOptions): Promise<PageDates> {
  const { kind } = options;
  const candidates = await gather(document, options);
  // A wiki page's creation date says nothing about any sentence on it.
  const originals = candidates.filter(({ role }) => role === 'published' && kind !== 'wiki');
  const original = pickBest(originals);
  const published = original && { date: latestReading(original), source: original.source };

  const since = original?.readings.toSorted()[0] ?? '';
  const updates = candidates.filter((it) => it.role === 'modified' && lastDay(latestReading(it)) >= since);
  const modified = pickModified(updates);
  // Themes often print both dates and hide the second, so an unlabelled one counts only if it stands alone.
  const showsOriginal = originals.some(({ source }) => source === 'byline');
  const notices = updates.filter((it) => it.source === 'byline' && (it.labelled || !showsOriginal));
  const announced = pickModified(notices);

  const isRewrittenInPlace = kind === 'wiki' || kind === 'docs';
  const written = isRewrittenInPlace && modified ? writtenFrom(null, modified) : writtenFrom(published, announced);
  if (original?.readings.length === 2) {
    return {
      published: null,
      modified,
      written: written && { ...written, basis: 'bound' },
      ambiguous: original.readings,
    };
  }
  // An article whose only date is an "Updated" byline came out in this form on that day. Its text is still only bounded.
  const bylined = kind === 'article' ? pickModified(notices.filter(({ weight }) => weight >= BYLINE_WEIGHT)) : null;
  return { published: published ?? bylined, modified, written };
}

async function gather(document: Document, options: DateOptions): Promise<Candidate[]> {
  const { url, today, kind, root, headline, posts, pause = async () => {} } = options;
  const { body } = document;
  if (!body) return [];
  const address = addressOf(document, url);
  const heading = headline ?? body.querySelector('h1');
  const landmarks = { body, root, headline: heading, isStray: createStrayTest(heading, root) };
  const searches = [
    () => jsonLdCandidates(readEntities(document)),
    () => metaCandidates(document, landmarks.isStray),
    () => addressCandidates(address),
    () => (kind === 'article' || kind === 'docs' ? bylineCandidates(landmarks, today, pause) : []),
    () => (kind === 'wiki' || kind === 'docs' ? lastEditCandidates(landmarks) : []),
    () => (posts ? firstPostCandidates(posts, today) : []),
  ];
  const found: Candidate[] = [];
  for (const search of searches) {
    found.push(...(await search()).slice(0, MOST_CANDIDATES));
    await pause();
  }
  return crossCheck(keepPlausible(found, today), createOrderFinder(document, address));
}

function pickModified(updates: Candidate[]): SourcedDate | null {
  const date = pickLatest(updates);
  return date ? { date, source: 'last-modified' } : null;
}
