// When one post was written and edited.

import type { Day } from '../../../calendar/index.ts';
import type { Element } from '../../dom.ts';
import { keepPlausible, type Stamp } from '../candidate.ts';
import { findShownDates, type ShownDate } from '../shown/index.ts';
import { readLines } from '../shown/lines.ts';
import { namesOf } from '../shown/surroundings.ts';

export interface Post {
  element: Element;
  posted?: Stamp;
  edited?: Stamp;
  /** The element that shows when it was posted. */
  dateline?: Element;
}

/** Parts of a post whose dates are someone else's: quotations, attached files, comments, and its own words. */
const NOT_THE_POST = /\b(quote|attachments?)\b/;
const NOT_ITS_HEADING = 'blockquote, .comments, [itemprop="text"]';

/** `foreign` holds what else may lie inside it, such as the page's other posts. */
export function datePost(element: Element, foreign: Set<Element>, today: Day): Post {
  const skip = (at: Element): boolean =>
    at !== element && (foreign.has(at) || at.matches(NOT_ITS_HEADING) || NOT_THE_POST.test(namesOf(at)));
  const shown = findShownDates(readLines(element, { within: element, skip }));
  const dates = keepPlausible(shown.filter(mayDatePost), today);
  const [posted] = dates.filter((date) => !isEdit(date)).sort((a, b) => rank(b) - rank(a));
  return { element, posted, dateline: posted?.element, edited: dates.findLast(isEdit) };
}

export function mayDatePost({ label, stamped, markedAs, inProse }: ShownDate): boolean {
  // User names can make a post's heading look like prose, so markup overrules the wording.
  return label !== 'other' && (stamped || markedAs !== null || !inProse);
}

export function isEdit({ label, markedAs }: ShownDate): boolean {
  return (label ?? markedAs) === 'modified';
}

/** A date that the software marks up beats one that the author typed. */
function rank({ stamped, markedAs, label, readings }: ShownDate): number {
  const isNamed = (label ?? markedAs) === 'published';
  return (stamped ? 4 : 0) + (markedAs ? 2 : 0) + (isNamed ? 1 : 0) + (readings[0].length === 10 ? 1 : 0);
}
