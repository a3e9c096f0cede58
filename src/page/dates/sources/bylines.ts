// The dates shown where a page dates itself: by its headline, and at the start and end of its article.

import type { Day } from '../../../calendar/index.ts';
import { isHidden } from '../../content/elements.ts';
import type { Pause } from '../../content/walk.ts';
import type { Element, Node } from '../../dom.ts';
import { selectAll, sitePlatforms } from '../../platforms/index.ts';
import type { DateCandidate } from '../candidate.ts';
import { findShownDates, type ShownDate } from '../shown/index.ts';
import { lastLeaf, readAround, readLines } from '../shown/lines.ts';
import { branchOf, namesOf } from '../shown/surroundings.ts';

export interface Landmarks {
  body: Element;
  headline: Element | null;
  root: Element | null;
  isStray: (element: Element) => boolean;
}

/** A stretch of text: so many characters before the start of a node, and after it. */
interface Stretch {
  at: Node;
  before: number;
  after: number;
}

/** Where a byline may stand, and the weight of a bare date there. Two are enough to be believed. */
interface Zone extends Stretch {
  weight: number;
}

/** Before the web, a bare date beside a headline is more often the story's subject than its date. */
export const WEB_BEGINS = '1995';
const DATE_MARKUP = 'time, .entry-date, .post-date, .posted-on, .published, .publish-date';
const MOST_MARKS = 30;
const SITE_FRAME = /\b(site|global|main) (header|footer)\b/;

export async function bylineCandidates(landmarks: Landmarks, today: Day, pause: Pause): Promise<DateCandidate[]> {
  const candidates: DateCandidate[][] = [];
  for (const zone of zonesOf(landmarks)) {
    await pause();
    const own = datesIn(zone, landmarks.body).filter((date) => isPagesOwn(date, landmarks, today));
    // The first date in a stretch is the likeliest.
    candidates.push(own.map((date, rank) => toCandidate(date, zone.weight - Math.min(rank, 4) / 4)));
  }
  return candidates.flat();
}

/**
 *     News · 5 March 2019            aboveHeadline
 *     HARBOUR DEEPENED
 *     By Ann Lee, 6 March 2019       underHeadline
 *     (standfirst, picture)          header
 *     LEEDS, 6 March 2019 - The …    textStart
 *     … Posted on 6 March 2019       textEnd
 */
function zonesOf(landmarks: Landmarks): Zone[] {
  const { body, headline, root } = landmarks;
  const top = headline ?? root ?? body;
  const text = root ?? body;
  const headlineLength = headline?.textContent.trim().length ?? 0;
  // What readers see under the headline outweighs metadata, which a move to new software often resets.
  const underHeadline = { at: top, before: 0, after: headlineLength + 150, weight: headline ? 5.25 : 3 };
  const header = { at: top, before: 0, after: 1400, weight: 3 };
  const aboveHeadline = { at: top, before: 100, after: 20, weight: 2.5 };
  const textStart = { at: text, before: 200, after: 300, weight: 2 };
  const textEnd = { at: lastLeaf(text), before: 300, after: 400, weight: 1 };
  const anywhere = loneMarks(landmarks).map((at) => ({ at, before: 1, after: 1, weight: 1 }));
  return [underHeadline, header, aboveHeadline, textStart, textEnd, ...anywhere];
}

/** Markup for a date may stand anywhere, as long as the page has no other like it. */
function loneMarks({ body, isStray }: Landmarks): Element[] {
  const marks = [...body.querySelectorAll(DATE_MARKUP)].slice(0, MOST_MARKS).filter((mark) => !isStray(mark));
  return marks.every((mark) => marks[0]?.contains(mark)) ? marks.slice(0, 1) : [];
}

/** Wikis and documentation are full of dates, and give their last edit in a line at the foot. */
export function lastEditCandidates({ body, root }: Landmarks): DateCandidate[] {
  const [note] = selectAll(
    body,
    sitePlatforms().flatMap(({ lastEdit = [] }) => lastEdit),
  );
  if (note) {
    const [date] = findShownDates(readLines(note, { within: note }));
    return date ? [toCandidate({ ...date, label: 'modified' }, 5)] : [];
  }
  const feet = [root ?? body, body].flatMap((part) => datesIn({ at: lastLeaf(part), before: 600, after: 400 }, body));
  return feet.filter(({ label, inProse }) => label === 'modified' && !inProse).map((date) => toCandidate(date, 1));
}

function datesIn({ at, before, after }: Stretch, body: Element): ShownDate[] {
  return findShownDates(readAround(at, before, after, body));
}

function isPagesOwn(date: ShownDate, { headline, root, isStray }: Landmarks, today: Day): boolean {
  const { element, label, readings, stamped, markedAs } = date;
  const inProse = date.inProse && !(stamped && markedAs === 'published');
  if (label === 'other' || inProse || element.localName === 'meta' || isStray(element)) return false;
  const isBare = !stamped && !markedAs;
  // A date in a title is its subject, and one in a long link is another page's.
  if (isBare && !label && headline?.contains(element)) return false;
  if (label !== 'published' && isTitle(element.closest(isBare ? 'h1, h2, h3, a' : 'a'))) return false;
  if (label) return true;
  if (isBare && readings[0] < WEB_BEGINS) return false;
  if (readings.includes(today) && markedAs !== 'published' && !element.closest('article')) return false;
  return !branchOf(element).some((at) => isSiteFrame(at) && !at.contains(headline) && !at.contains(root));
}

function isTitle(element: Element | null): boolean {
  return (element?.textContent.match(/\p{L}{3,}/gu)?.length ?? 0) > 5;
}

/** The header and footer of the site, where a bare date is the day of the visit. */
function isSiteFrame(element: Element): boolean {
  const isFrame =
    /^(header|footer)$/.test(element.localName) && !element.parentElement?.closest('article, main, section');
  return isFrame || SITE_FRAME.test(namesOf(element));
}

function toCandidate({ readings, utcHour, label, markedAs, stamped, element }: ShownDate, base: number): DateCandidate {
  const named = label ?? markedAs;
  const role = named === 'published' || named === 'modified' ? named : null;
  const vagueness = readings[0].length === 10 ? 0 : readings[0].length === 7 ? 2 : 4;
  const weight = base + (label ? 1.5 : 0) + (markedAs || stamped ? 1 : 0) - vagueness;
  // A hidden date is there for search engines, and tells the reader nothing.
  if (branchOf(element).slice(0, 3).some(isHidden)) {
    return { readings, utcHour, role, source: 'metadata', weight: Math.min(weight, 3) };
  }
  return { readings, utcHour, role, source: 'byline', weight, labelled: label !== null };
}
