// When a page was published and modified, and which date its sentences are counted from.

import { addDays, type Day, firstDay, lastDay } from '../../calendar/index.ts';
import type { Pause } from '../content/walk.ts';
import type { Document, Element } from '../dom.ts';
import type { PageDates, PageKind, SourcedDate } from '../types.ts';
import { type DateCandidate, keepPlausible, latestReading } from './candidate.ts';
import type { Thread } from './posts/index.ts';
import { createOrderFinder } from './shown/figure-order.ts';
import { branchOf, createStrayTest } from './shown/surroundings.ts';
import { addressCandidates, addressOf } from './sources/address.ts';
import { bylineCandidates, type Landmarks, lastEditCandidates } from './sources/bylines.ts';
import { jsonLdCandidates, readEntities } from './sources/json-ld.ts';
import { metaCandidates } from './sources/meta-tags.ts';
import { crossCheck, pickBest, pickLatest } from './weigh.ts';
import { writtenFrom } from './written.ts';

export { findComments, findThread } from './posts/index.ts';
export { createStoryDater } from './posts/stories.ts';

export interface DateOptions {
  url: string | null;
  today: Day;
  kind: PageKind;
  /** The element that holds the article's text, if one was found. */
  root: Element | null;
  /** The article's headline. The first `h1` is the default. */
  headline?: Element | null;
  thread?: Thread;
  /** The thread opens with text that is none of its posts, such as a question in other markup than its replies. */
  hasOpening?: boolean;
  pause?: Pause;
}

/** More than a note at the foot of the page can have. */
const BYLINE_WEIGHT = 4;
/** Just enough to be believed, so any other evidence comes first. */
const FIRST_REPLY_WEIGHT = 2;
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
  // The first reply says only that the opening is no newer.
  if (written?.source === 'post' && options.hasOpening) written.basis = 'bound';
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
  const updateShown = announced && written?.basis === 'exact' && announced.date > written.date;
  return { published: published ?? bylined, modified, written, ...(updateShown && { updateShown }) };
}

async function gather(document: Document, options: DateOptions): Promise<DateCandidate[]> {
  const { url, today, kind, root, headline, pause = async () => {} } = options;
  const { body } = document;
  if (!body) return [];
  const heading = headline ?? body.querySelector('h1');
  const landmarks = { body, root, headline: heading, isStray: createStrayTest(heading, root) };
  const searches = [
    () => jsonLdCandidates(readEntities(document)),
    () => metaCandidates(document, landmarks.isStray),
    () => addressCandidates(addressOf(document, url)),
    () => (kind === 'article' || kind === 'docs' ? bylineCandidates(landmarks, today, pause) : []),
    () => (kind === 'wiki' || kind === 'docs' ? lastEditCandidates(landmarks) : []),
    () => threadCandidates(landmarks, options, pause),
  ];
  const found: DateCandidate[] = [];
  for (const search of searches) {
    found.push(...(await search()).slice(0, MOST_CANDIDATES));
    await pause();
  }
  return crossCheck(keepPlausible(found, today), createOrderFinder(document, url));
}

/** A thread was published when its earliest post was, or when its opening says. */
async function threadCandidates(landmarks: Landmarks, options: DateOptions, pause: Pause): Promise<DateCandidate[]> {
  const { thread, hasOpening, today } = options;
  if (!thread?.started) return [];
  const weight = hasOpening ? FIRST_REPLY_WEIGHT : BYLINE_WEIGHT;
  const first: DateCandidate = { ...thread.started, role: 'published', source: 'post', weight };
  if (!hasOpening) return [first];
  const isStray = (element: Element): boolean =>
    landmarks.isStray(element) || branchOf(element).some((at) => thread.posts.has(at));
  const bylines = await bylineCandidates({ ...landmarks, isStray }, today, pause);
  const latest = addDays(lastDay(latestReading(first)), 1);
  return [first, ...bylines.filter(({ readings }) => readings.some((date) => firstDay(date) <= latest))];
}

function pickModified(updates: DateCandidate[]): SourcedDate | null {
  const date = pickLatest(updates);
  return date ? { date, source: 'last-modified' } : null;
}
