// The rows of an infobox that go stale: "Population (2011)", an incumbent, a latest release.
import { findWrittenDates } from '../../../calendar/written-date.ts';
import { type Cell, type Entry, type Grid, latestYear } from './grid.ts';

/** A row that shows the subject to be over, so that nothing in its box will change. */
const ENDED =
  /^(?:defunct|dissolved|died|disbanded|disestablished|abolished|closed|ceased\b.*|demolished|today part of)$/i;
/** A row with a figure and a year that tells of one event, or of what doesn't change. */
const EVENT =
  /\b(?:area|elevation|length|height|found|establish|form|open|built|complet|construct|cost|born|date|launch|releas|record|highest|lowest|peak|best|first|last|title|champion|award|medal|win|box office|pole|retire|elect(?:ed|ion))/i;
const FIGURE = /^(?:c\. ?|[~≈>+−-] ?|about |over )?(?:[A-Z]{0,3} ?\p{Sc} ?|[A-Z]{3} ?)?\d/u;
const ONLY_DATE = /^\(?(?:\w+ ){0,2}\d{4}(?:[–/-]\d\d)?(?: (?:estimate|est\.|census))?\)?$/i;
const DATE_WORDS = /\([^()]*\d{4}[^()]*\)|\d{4}\S*|\b(?:estimate|census)\b/gi;
const DATED_HEADING = /^(?:statistics|financials?|traffic|figures)\b.*\d{4}/i;
const RELEASE = /^(?:stable|latest|current) (?:release|version)/i;
const POST =
  /^(?:(?:acting|deputy|vice|transitional|interim|general|executive|managing|current|party|head|lord)[ -])*(?:president|prime minister|premier|chancellor|mayor|governor(?:-general)?|leader|chair(?:man|woman|person)?|ceo|key people|coach|manager|secretary(?:[ -]general)?|speaker|principal|head ?(?:teacher|master|mistress)|rector|provost|chief (?:justice|executive|minister)|first minister|mp|incumbent|current (?:team|club|holder))$/i;
/** In a person's box, "President" is whom they served under. */
const CAREER = /^(?:preceded by|in office|assumed office)/i;
const YEARS_OF_OFFICE = /\d{4} ?[–-] ?\d/;

const labelOf = (cell: Cell): string => cell.text.replace(/^[•·\s]+|[:\s]+$/g, '');

function figureIn(heading: string, label: string, cell: Cell): Entry | null {
  const { text } = cell.first;
  const full = [heading, label].filter(Boolean).join(', ');
  if (!FIGURE.test(text) || ONLY_DATE.test(text) || EVENT.test(full) || findWrittenDates(text)[0]?.start === 0)
    return null;
  const aside = (cell.text.match(/\([^()]*\)|\b(?:as of|in) .*/gi) ?? []).join(' ');
  const asOf = latestYear(`${label} ${aside}`) ?? latestYear(heading);
  return asOf ? { label: full, cell, kind: 'old-figure', asOf } : null;
}

/** One entry a measure: the newest, and of those the first, which is the total. */
function newestOfEach(figures: { measure: string; entry: Entry }[]): Entry[] {
  const newest = new Map<string, Entry>();
  for (const { measure, entry } of figures) {
    if ((entry.asOf ?? '') > (newest.get(measure)?.asOf ?? '')) newest.set(measure, entry);
  }
  return [...newest.values()];
}

export function infoboxEntries({ rows }: Grid): Entry[] {
  const labels = rows.map(([first]) => (first ? labelOf(first) : ''));
  if (labels.some((label) => ENDED.test(label))) return [];
  const isCareer = labels.some((label) => CAREER.test(label));
  const entries: Entry[] = [];
  const figures: { measure: string; entry: Entry }[] = [];
  let heading = '';
  /** "Statistics (2016)" dates all the rows up to the next heading. */
  let datedHeading = '';
  for (const [index, [first, cell]] of rows.entries()) {
    const label = labels[index] ?? '';
    if (!first) continue;
    if (!cell) {
      datedHeading = first.element.localName === 'th' && DATED_HEADING.test(label) ? label : '';
      if (/^incumbent\b/i.test(label)) entries.push({ label: heading, cell: first, kind: 'post', asOf: null });
      else if (first.element.localName === 'th' || first.element.localName === 'caption') heading = label;
      continue;
    }
    // A bullet, or a label that is only a date, hangs a row from the one above: "GDP | 2023 estimate", "• Total | …".
    const isUnder = /^[•·]/.test(first.text) || ONLY_DATE.test(label);
    const above = isUnder ? heading : '';
    if (!isUnder) heading = ONLY_DATE.test(cell.text) ? `${label}, ${cell.text}` : label;
    if (RELEASE.test(label)) {
      const asOf = findWrittenDates(cell.text)[0]?.readings[0] ?? latestYear(cell.text);
      if (/\d/.test(cell.first.text)) entries.push({ label, cell, kind: 'version', asOf });
    } else if (POST.test(label)) {
      if (!isCareer && !YEARS_OF_OFFICE.test(cell.first.text)) entries.push({ label, cell, kind: 'post', asOf: null });
    } else {
      const entry = figureIn(above || datedHeading, label, cell);
      if (entry) figures.push({ measure: (above || label).replace(DATE_WORDS, '').trim(), entry });
    }
  }
  return [...entries, ...newestOfEach(figures)];
}
