// The maintenance templates that a page's HTML shows, or that Parsoid records in it.

import * as v from 'valibot';
import { parseWrittenDate } from '../../calendar/written-date.ts';
import { classOf } from '../content/elements.ts';
import type { Element } from '../dom.ts';
import type { WikiTag } from '../types.ts';
import { parseCall, tagOfCall } from './template-call.ts';

const Source = v.object({ wt: v.optional(v.string(), '') });
const Template = v.object({ template: v.object({ target: Source, params: v.record(v.string(), Source) }) });
const DataMw = v.pipe(v.string(), v.parseJson(), v.object({ parts: v.tuple([Template]) }));
/** An infobox's record runs to many kilobytes, and is no tag. */
const LONGEST_RECORD = 3000;

/** Gives the tag, if any, that an element left out of the text stands for. */
export function createTagReader(root: Element): (element: Element) => WikiTag | null {
  // All the elements of one template share an "about", and the first has the record.
  const firsts = root.querySelectorAll('[typeof~="mw:Transclusion"][about]');
  const firstOf = new Map(Array.from(firsts, (first) => [first.getAttribute('about'), first]));
  return (element) => {
    const first = firstOf.get(element.closest('[about]')?.getAttribute('about') ?? null);
    return recordedTag(first?.getAttribute('data-mw')) ?? shownTag(element);
  };
}

function recordedTag(record: string | null | undefined): WikiTag | null {
  if (!record || record.length > LONGEST_RECORD) return null;
  const parsed = v.safeParse(DataMw, record);
  if (!parsed.success) return null;
  const { target, params } = parsed.output.parts[0].template;
  return tagOfCall(parseCall([target.wt, ...Object.entries(params).map(([key, { wt }]) => `${key}=${wt}`)]));
}

function shownTag(element: Element): WikiTag | null {
  if (element.localName !== 'sup') return null;
  if (classOf(element).includes('asof-tag')) return { name: 'as-of' };
  // The inline templates share one class, so only the label tells them apart.
  const label = element.textContent.replace(/[[\]\s]+/g, ' ').trim();
  const isUpdate = /^(?:needs? update|dated info|update needed)\??$/i.test(label);
  if (!isUpdate && !/^(?:when|as of|timeframe)\?$/i.test(label)) return null;
  // The tooltip ends with the month of tagging.
  const month = /\((\w+ \d{4})\)$/.exec(element.querySelector('span[title]')?.getAttribute('title') ?? '')?.[1];
  const date = month && parseWrittenDate(month)?.[0];
  return { name: isUpdate ? 'needs-update' : 'when', ...(date && { date }) };
}
