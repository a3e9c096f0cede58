// The date in a page's address.

import { parseWrittenDate } from '../../../calendar/written-date.ts';
import type { Document } from '../../dom.ts';
import type { DateCandidate } from '../candidate.ts';

const YEAR = String.raw`((?:19|20)\d\d)`;
/** Each part ends at a boundary, so an article's number is never taken for a day. */
const SHAPES: [shape: RegExp, weight: number][] = [
  [new RegExp(String.raw`/${YEAR}/(\d\d?|[a-z]{3,9})/(\d\d?)(?=/|$)`, 'i'), 3],
  [new RegExp(String.raw`/${YEAR}[-/]?(\d\d)[-/]?(\d\d)(?=/|$)`), 3],
  [new RegExp(String.raw`/${YEAR}[-_](\d\d)[-_](\d\d)(?=[-_.])`), 3],
  // At the end of a slug, a date may be the subject: "minutes-2019-03-06".
  [new RegExp(String.raw`[-_]${YEAR}-(\d\d)-(\d\d)(?=[/.]|$)`), 2],
  [new RegExp(String.raw`[-_/]${YEAR}(\d\d)(\d\d)(?!\d)`), 1.5],
  [new RegExp(String.raw`/${YEAR}/(\d\d|[a-z]{3,9})/(?=.)`, 'i'), 2],
];
/** An archive puts the day of its own visit in front of the original address. */
const ARCHIVE_PREFIX = /^.*\/(?=https?:\/)/;

/** Where the page was found, then where its markup says that it lives. A saved file has only the second. */
export function addressesOf(document: Document, url: string | null): string[] {
  const tag = document.querySelector('link[rel="canonical"], meta[property="og:url"]');
  const declared = tag?.getAttribute('href') ?? tag?.getAttribute('content');
  return [url && /^https?:/i.test(url) && url.replace(ARCHIVE_PREFIX, ''), declared].flatMap(
    (address) => address || [],
  );
}

/** A copy on another site, such as a mirror, goes by the address that its markup gives. */
export function addressOf(document: Document, url: string | null): string {
  const [found = '', declared = ''] = addressesOf(document, url);
  if (!URL.canParse(found) || !URL.canParse(declared)) return found;
  const siteOf = (address: string): string => new URL(address).hostname.split('.').slice(-2).join('.');
  // Some sites declare their front page everywhere.
  return siteOf(declared) !== siteOf(found) && new URL(declared).pathname !== '/' ? declared : found;
}

export function addressCandidates(address: string): DateCandidate[] {
  const [path = ''] = address.split(/[?#]/, 1);
  for (const [shape, weight] of SHAPES) {
    const parts = shape.exec(path)?.slice(1);
    const readings = parts && parseWrittenDate(parts.join('-'));
    if (readings) return [{ readings, role: 'published', source: 'url', weight }];
  }
  return [];
}
