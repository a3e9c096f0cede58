// The dates that a reader sees in some lines, each with what the words and markup beside it say it is.
import { daysBetween } from '../../time/calendar.ts';
import { type Role, readStamp, type Stamp } from './candidate.ts';
import type { Line } from './lines.ts';
import { namesOf } from './surroundings.ts';
import { findWrittenDates } from './written-date.ts';

export interface ShownDate extends Stamp {
  element: Element;
  /** What the words before it call it. `other` is a date of joining, of access, of an event and so on. */
  label: Role | 'other' | null;
  /** What its class names call it. */
  markedAs: Role | 'date' | null;
  /** An attribute gives it in a form for machines. */
  stamped: boolean;
  /** It is part of a sentence or a title, not of a byline. */
  inProse: boolean;
  line: number;
}

const LABELS: [ShownDate['label'], RegExp][] = [
  ['modified', /\b(updated?|modified|edited|revised|revision|reviewed|changed|refreshed|republished|last edit)\b/gi],
  [
    'published',
    /\b(published|publication|publish|posted|created|written|released?|issued|filed|submitted|added|asked|answered|first appeared)\b/gi,
  ],
  [
    'other',
    /\b(accessed|retrieved|archived|join(ed)?|registered|since|until|expires?|deadline|due|born|died|founded|effective|received|accepted|today|when|starts?|ends?|next review|last (post|reply|seen|visit|active|activity)|copyright|photo|taken|as of)\b|©/gi,
  ],
];
/** A label stands at most this far before its date: "Last edited by Ann Lee on". */
const LABEL_REACH = 50;
const LONGEST_LINE = 400;
const STAMP_ATTRIBUTES = ['datetime', 'data-timestamp', 'data-time', 'data-date', 'title', 'content'];
/** Words of running text, which a byline does without. */
const PROSE = /\b(is|are|was|were|has|have|had|will|would|said|says|that|which|we|they|you|it|from|to|for|between)\b/;

export function findShownDates(lines: Line[]): ShownDate[] {
  return lines.flatMap((line, index) => {
    if (line.text.length > LONGEST_LINE) return [];
    const above = lines[index - 1]?.text ?? '';
    let lastEnd = 0;
    return datesIn(line).map(({ start, end, ...date }): ShownDate => {
      const before = line.text.slice(lastEnd, start);
      // A label may have a line to itself, as in a description list.
      const standsAlone = start < 12 && above.length < 25 && !/\d/.test(above);
      const label = labelOf(before) ?? (standsAlone ? labelOf(above) : null);
      lastEnd = end;
      const inProse = line.text.length > 200 || PROSE.test(before.slice(-LABEL_REACH) + line.text.slice(end, end + 30));
      return { ...date, label, markedAs: markOf(date.element), inProse, line: index };
    });
  });
}

type Placed = Stamp & Pick<ShownDate, 'element' | 'stamped'> & { start: number; end: number };

function datesIn({ text, pieces }: Line): Placed[] {
  const dates = findWrittenDates(text).flatMap((found): Placed[] => {
    const piece = pieces.findLast(({ start }) => start <= found.start);
    return piece ? [{ ...found, element: piece.element, stamped: false }] : [];
  });
  const seen = new Set<Element>();
  for (const { start, element: inner } of pieces) {
    const element = inner.parentElement?.localName === 'time' ? inner.parentElement : inner;
    const stamp = !seen.has(element) && stampOf(element);
    seen.add(element);
    if (!stamp) continue;
    const spelt = dates.find((date) => element.contains(date.element));
    if (spelt) Object.assign(spelt, reconcile(spelt, stamp), { element, stamped: true });
    else dates.push({ ...stamp, element, stamped: true, start, end: start });
  }
  return dates.sort((a, b) => a.start - b.start);
}

function stampOf(element: Element): Stamp | null {
  for (const name of STAMP_ATTRIBUTES) {
    const stamp = readStamp(element.getAttribute(name));
    if (stamp?.readings[0].length === 10) return stamp;
  }
  return null;
}

/** The words give the publisher's day. The attribute fills in what they leave open. */
function reconcile({ readings }: Stamp, stamp: Stamp): Stamp {
  if (readings[0].length < 10) return stamp;
  const near = readings.find((day) => Math.abs(daysBetween(day, stamp.readings[0])) <= 1);
  return { readings: near && stamp.readings.length === 1 ? [near] : readings };
}

function labelOf(before: string): ShownDate['label'] {
  const words = before.slice(-LABEL_REACH);
  const hits = LABELS.flatMap(([label, pattern]) =>
    [...words.matchAll(pattern)].map(({ index }) => ({ label, index })),
  );
  return hits.sort((a, b) => b.index - a.index)[0]?.label ?? null;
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
