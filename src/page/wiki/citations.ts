import type { Day, PartialDate } from '../../calendar/index.ts';
import { findWrittenDates, parseWrittenDate } from '../../calendar/written-date.ts';
import type { Element } from '../dom.ts';

const LONGEST_CITATION = 1000;
/** When an editor fetched a source says nothing about when it was written. */
const FETCHED = /\b(?:retrieved|accessed|archived)\b[^\d]{0,40}$/i;

export interface Citation {
  date: PartialDate | null;
  url: string | null;
}

/** Gives the source that a footnote mark points to. */
export function createCitationReader(root: Element, today: Day): (mark: Element) => Citation | null {
  const notes = new Map(Array.from(root.querySelectorAll('li[id^="cite_note"]'), (note) => [note.id, note]));
  const citations = new Map<Element, Citation>();
  return (mark) => {
    const note = notes.get(mark.querySelector('a')?.getAttribute('href')?.split('#')[1] ?? '');
    if (!note) return null;
    if (!citations.has(note)) {
      const date = dateOf(note);
      citations.set(note, { date: date && date <= today ? date : null, url: urlOf(note) });
    }
    return citations.get(note) ?? null;
  };
}

/** We show this link in our own pages, so it has to be a web address. */
function urlOf(note: Element): string | null {
  const href = note
    .querySelector('a.external, a[rel~="mw:ExtLink"]')
    ?.getAttribute('href')
    ?.replace(/^\/\//, 'https://');
  return href && /^https?:\/\//i.test(href) && URL.canParse(href) ? href : null;
}

function dateOf(note: Element): PartialDate | null {
  // The citation templates repeat their fields as COinS metadata.
  const coins = note.querySelector('.Z3988')?.getAttribute('title');
  if (coins) {
    const readings = parseWrittenDate(new URLSearchParams(coins).get('rft.date') ?? '');
    return readings?.length === 1 ? readings[0] : null;
  }
  const text = note.textContent.slice(0, LONGEST_CITATION);
  const written = findWrittenDates(text).find(
    ({ readings, start }) => readings.length === 1 && !FETCHED.test(text.slice(0, start)),
  );
  // A book is cited by its year: "Smith (2004)" or "Smith 2004, p. 7".
  return written?.readings[0] ?? /\b(?:1[89]|20)\d\d(?=[a-z]?(?:\)|, pp?\.))/.exec(text)?.[0] ?? null;
}
