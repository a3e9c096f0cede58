// The dates shown where a page dates itself: by its headline, and at the start and end of its article.
import type { Day } from '../../time/calendar.ts';
import type { Candidate } from './candidate.ts';
import { findHeadline } from './headline.ts';
import { lastLeaf, readLines, stepBack } from './lines.ts';
import { findShownDates, type ShownDate } from './shown-dates.ts';
import { branchOf, isAside, namesOf } from './surroundings.ts';

interface Zone {
  from: Node;
  length: number;
  /** The weight of a bare date here. */
  weight: number;
}

/** Before the web, a bare date beside a headline is more often the story's subject than its date. */
const WEB_BEGINS = '1995';

const LAST_EDIT = '#footer-info-lastmod, #lastmod, .last-modified-bar, .docInfo, #pageinfo, .gh-header-meta';

export function bylineCandidates(document: Document, root: Element | null, today: Day): Candidate[] {
  const { body } = document;
  if (!body) return [];
  const headline = findHeadline(document, root);
  const anchor = headline ?? root;
  const top = anchor ?? body;
  const start = root ?? body;
  const zones: Zone[] = [
    { from: top, length: 900, weight: 3 },
    { from: stepBack(top, 100, body), length: 120, weight: 2.5 },
    { from: stepBack(start, 200, body), length: 500, weight: 2 },
    { from: stepBack(lastLeaf(start), 300, body), length: 700, weight: 0.75 },
    { from: stepBack(lastLeaf(body), 600, body), length: 1000, weight: -1 },
  ];
  return zones.flatMap(({ from, length, weight }) => {
    const shown = findShownDates(readLines(from, { within: body, length }));
    const own = shown.filter((date) => isPagesOwn(date, anchor, today));
    return own.map((date, rank) => toCandidate(date, weight - Math.min(rank, 4) * 0.25));
  });
}

/** A wiki is full of dates, so only the line in which its software gives the last edit is read. */
export function lastEditCandidates(document: Document): Candidate[] {
  const note = document.querySelector(LAST_EDIT);
  const [date] = note ? findShownDates(readLines(note, { within: note })) : [];
  return date ? [toCandidate({ ...date, label: 'modified' }, 5)] : [];
}

function isPagesOwn(date: ShownDate, anchor: Element | null, today: Day): boolean {
  const { element, label, readings } = date;
  if (label === 'other' || (date.inProse && !date.stamped && !label) || isAside(element, anchor)) return false;
  if (label) return true;
  if (!date.stamped && readings[0] < WEB_BEGINS) return false;
  const branch = branchOf(element, anchor);
  if (branch.some(isTeaser)) return false;
  const inMasthead =
    !anchor?.contains(element) && branch.some((at) => /\b(masthead|top ?bar|site (header|footer))\b/.test(namesOf(at)));
  return !inMasthead && !(readings.includes(today) && !date.stamped && date.markedAs !== 'published');
}

/** A card for another story has a linked heading, or is a link itself. */
function isTeaser(element: Element): boolean {
  const text = element.textContent ?? '';
  return text.length < 1000 && !!element.querySelector('h2 a[href], h3 a[href], a[href] h2, a[href] h3');
}

function toCandidate(
  { readings, order, utcHour, label, markedAs, stamped, inProse }: ShownDate,
  base: number,
): Candidate {
  const named = label ?? markedAs;
  const role = named === 'published' || named === 'modified' ? named : null;
  const weight =
    base +
    (label ? 1.5 : 0) +
    (markedAs || stamped ? 1 : 0) -
    (inProse ? 1.5 : 0) -
    (readings[0].length < 10 ? 1.5 : 0);
  return { readings, order, utcHour, role, channel: 'byline', weight };
}
