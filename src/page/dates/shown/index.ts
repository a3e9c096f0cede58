// The dates that a reader sees in some lines, each with what the words and markup beside it say it is.

import { addDays, daysBetween } from '../../../calendar/index.ts';
import { findWrittenDates, parseWrittenDate } from '../../../calendar/written-date.ts';
import type { Element } from '../../dom.ts';
import { type Role, readStamp, type Stamp } from '../candidate.ts';
import type { Line } from './lines.ts';
import { namesOf } from './surroundings.ts';
import { type DateLabel, readWording } from './wording.ts';

export interface ShownDate extends Stamp, DateLabel {
  element: Element;
  /** What its class names call it. */
  markedAs: Role | 'date' | null;
  /** An attribute gives it in a form for machines. */
  stamped: boolean;
}

/** Of a long paragraph only the opening is read, for a dateline or a note of an update. */
const LONGEST_LINE = 400;
const OPENING = 100;
/** A quick test that spares most lines the grammar of dates. */
const MAY_HOLD_YEAR = /[12]\d{3}|[-‐‑/.'’] ?\d\d(?!\d)/;
const DAY_AND_MONTH = /\b(\d\d? [A-Z][a-z]{2,8}|[A-Z][a-z]{2,8}\.? \d\d?)\b/;
const YEAR_ALONE = /^(?:(?:first |originally )?published|posted)(?: in|:)? ((?:19|20)\d\d)\.? $/i;
const STAMP_ATTRIBUTES = ['datetime', 'data-timestamp', 'data-time', 'data-date', 'title', 'content'];

export function findShownDates(lines: Line[], lineAbove?: Line): ShownDate[] {
  return lines.flatMap((line, index) => {
    const { text } = line;
    const reach = text.length > LONGEST_LINE ? OPENING : LONGEST_LINE;
    const above = (lines[index - 1] ?? lineAbove)?.text ?? '';
    return datesIn(line, reach).map(({ start, end, ...date }, at, all): ShownDate => {
      const before = text.slice(all[at - 1]?.end ?? 0, start);
      const after = text.slice(end, all[at + 1]?.start);
      return { ...date, ...readWording({ line: text, before, after, above }), markedAs: markOf(date.element) };
    });
  });
}

type Placed = Stamp & Pick<ShownDate, 'element' | 'stamped'> & { start: number; end: number };

function datesIn({ text, pieces: all }: Line, reach: number): Placed[] {
  const pieces = all.filter(({ start }) => start <= reach);

  const opening = text.slice(0, reach + OPENING);
  const dates = (MAY_HOLD_YEAR.test(opening) ? findWrittenDates(opening) : []).flatMap((found): Placed[] => {
    const piece = pieces.findLast(({ start }) => start <= found.start);
    return piece && found.start <= reach ? [{ ...found, element: piece.element, stamped: false }] : [];
  });
  const year = YEAR_ALONE.exec(text)?.[1];
  if (year && pieces[0]) {
    const start = text.indexOf(year);
    dates.push({ readings: [year], element: pieces[0].element, stamped: false, start, end: start + year.length });
  }
  const seen = new Set<Element>();
  for (const { start, element: inner } of pieces) {
    const element = stampedBy(inner);
    const stamp = !seen.has(element) && stampOf(element);
    seen.add(element);
    if (!stamp) continue;
    const spelt = dates.find((date) => element.contains(date.element));
    if (spelt) Object.assign(spelt, reconcile(spelt, stamp), { element, stamped: true });
    else dates.push({ ...onShownDay(stamp, element), element, stamped: true, start, end: start });
  }
  return dates.sort((a, b) => a.start - b.start);
}

/** The words of a date may be wrapped again, or made a link, inside the element that gives it for machines. */
function stampedBy(inner: Element): Element {
  const outer = inner.parentElement;
  if (outer?.localName === 'time') return outer;
  const isWrapped = outer?.localName === 'span' && outer.firstChild === outer.lastChild;
  return isWrapped && !stampOf(inner) && stampOf(outer) ? outer : inner;
}

function stampOf(element: Element): Stamp | null {
  for (const name of STAMP_ATTRIBUTES) {
    const stamp = readStamp(element.getAttribute(name));
    // Any other attribute could hold a number that only looks like a year.
    if (stamp && (stamp.readings[0].length === 10 || name === 'datetime')) return stamp;
  }
  return null;
}

/** The words give the publisher's day. The attribute fills in what they leave open. */
function reconcile({ readings }: Stamp, stamp: Stamp): Stamp {
  if (stamp.readings[0].length < readings[0].length) return { readings };
  if (readings[0].length < 10) return stamp;
  const near = readings.find((day) => Math.abs(daysBetween(day, stamp.readings[0])) <= 1);
  return { readings: near && stamp.readings.length === 1 ? [near] : readings };
}

/** "Dec 31" beside a moment early on 1 January in UTC gives the publisher's day. */
function onShownDay(stamp: Stamp, element: Element): Stamp {
  if (stamp.utcHour === undefined) return stamp;
  const words = DAY_AND_MONTH.exec(element.textContent)?.[0] ?? '';
  const days = [0, -1, 1].map((shift) => addDays(stamp.readings[0], shift));
  const shown = days.find((day) => parseWrittenDate(`${words} ${day.slice(0, 4)}`)?.[0] === day);
  return shown ? { readings: [shown] } : stamp;
}

function markOf(element: Element): ShownDate['markedAs'] {
  let mark: ShownDate['markedAs'] = element.localName === 'time' ? 'date' : null;
  let at: Element | null = element;
  for (let depth = 0; at && depth < 3; depth++, at = at.parentElement) {
    const names = `${namesOf(at)} ${at.getAttribute('itemprop')?.toLowerCase() ?? ''}`;
    if (/publish|pub ?date|created/.test(names)) return 'published';
    // WordPress themes put "updated" on an entry's only date.
    if (/updated|modified|last ?(mod|edit|update)|edited|\bedits\b/.test(names) && !/entry date/.test(names))
      return 'modified';
    if (/date|time|byline|posted|\bmeta/.test(names)) mark = 'date';
  }
  return mark;
}
