// When a page was published and modified, and which date its sentences are counted from.
import { type Day, firstDay, lastDay } from '../../time/calendar.ts';
import type { DateSource, PageDates, PageKind, SourcedDate } from '../types.ts';
import { addressCandidates, addressOf, regionalOrder } from './address.ts';
import { bylineCandidates, lastEditCandidates } from './bylines.ts';
import { type Candidate, keepPlausible } from './candidate.ts';
import { jsonLdCandidates, readEntities } from './json-ld.ts';
import { metaCandidates } from './meta-tags.ts';
import { firstPostCandidates } from './posts.ts';
import { crossCheck, pickBest } from './weigh.ts';
import { writtenFrom } from './written.ts';

export { findPosts } from './posts.ts';

export interface DateOptions {
  url: string | null;
  today: Day;
  kind: PageKind;
  /** The element that holds the article, if one was found. */
  root: Element | null;
}

const SOURCES: Record<Candidate['channel'], DateSource> = {
  'json-ld': 'metadata',
  meta: 'metadata',
  byline: 'byline',
  url: 'url',
  post: 'post',
};

export function readDates(document: Document, options: DateOptions): PageDates {
  const { kind } = options;
  const candidates = gather(document, options);
  // A wiki page's creation date says nothing about any sentence on it.
  const first = kind === 'wiki' ? null : pickBest(candidates.filter(({ role }) => role === 'published'));
  const since = firstDay(first?.readings.toSorted()[0] ?? '0000');
  const updates = candidates.filter((it) => it.role === 'modified' && lastDay(latestReading(it)) >= since);
  const modified = asModified(pickBest(updates));
  const announced = asModified(pickBest(updates.filter(({ channel }) => channel === 'byline')));
  const updated = { wiki: modified, docs: modified, article: announced, thread: null }[kind];
  const published = first && { date: latestReading(first), source: SOURCES[first.channel] };
  const written = kind === 'docs' && modified ? writtenFrom(null, modified) : writtenFrom(published, updated);
  if (first?.readings.length !== 2) return { published, modified, written };
  return { published: null, modified, written: written && { ...written, basis: 'bound' }, ambiguous: first.readings };
}

export function gather(document: Document, { url, today, kind, root }: DateOptions): Candidate[] {
  const address = addressOf(document, url);
  const found = jsonLdCandidates(readEntities(document));
  if (kind === 'wiki') found.push(...lastEditCandidates(document));
  else found.push(...addressCandidates(address));
  if (kind === 'thread') found.push(...firstPostCandidates(document, today, url));
  if (kind === 'article' || kind === 'docs') found.push(...bylineCandidates(document, root, today));
  return crossCheck(
    keepPlausible([...found, ...metaCandidates(document, root)], today),
    regionalOrder(document, address),
  );
}

/** Of two readings, the later is the one that is safe as a bound. */
function latestReading({ readings }: Candidate): string {
  return readings.toSorted().at(-1) ?? readings[0];
}

function asModified(candidate: Candidate | null): SourcedDate | null {
  return candidate && { date: latestReading(candidate), source: 'last-modified' };
}
