import type { Day } from '../../time/calendar.ts';
import type { PageDates, PageKind, Written } from '../types.ts';
import { parseWrittenDate } from './written-date.ts';

export interface DateOptions {
  url: string | null;
  today: Day;
  kind: PageKind;
  /** The element that holds the article, if one was found. */
  root: Element | null;
}

export function readDates(document: Document, { today, kind }: DateOptions): PageDates {
  const content = document.querySelector('meta[property="article:published_time"]')?.getAttribute('content');
  const date = parseWrittenDate(content ?? '')?.[0];
  const published = date && date <= today ? { date, source: 'metadata' as const } : null;
  return { published, modified: null, written: published && kind !== 'wiki' ? { ...published, basis: 'exact' } : null };
}

export function findPosts(_document: Document, _options: { today: Day }): Map<Element, Written> {
  return new Map();
}
