// What a wiki's maintenance templates say of a sentence's dates.
import { addDays, type Day, isDay, lastDay } from '../calendar/index.ts';
import type { PageSentence, WikiTag, Written } from '../page/types.ts';
import type { CheckSettings } from './types.ts';

/** The wikitext knows more than the page, but not of tags that come from other templates. */
export function tagsOf({ text, wiki }: PageSentence, { wikiTags }: CheckSettings): WikiTag[] {
  const read = wikiTags?.get(text) ?? [];
  return [...read, ...(wiki?.tags ?? []).filter((shown) => !read.some(({ name }) => name === shown.name))];
}

/** {{As of}} dates a sentence. Any other tag shows that it was there by the month of tagging. */
export function writtenByTags(tags: readonly WikiTag[], placed: Written | null, today: Day): Written | null {
  let written = placed;
  for (const { name, date } of tags) {
    if (!date || date > today || name === 'update-after') continue;
    if (name === 'as-of') return { date, source: 'as-of', basis: 'exact' };
    if (!written || (written.basis === 'bound' && lastDay(date) < written.date))
      written = { date, source: 'tag', basis: 'bound' };
  }
  return written;
}

/** The last day before an {{Update after}} shows. It shows on a day given, but only after a month or a year. */
export function scheduledEnd(tags: readonly WikiTag[]): Day | null {
  const date = tags.find(({ name }) => name === 'update-after')?.date;
  if (!date) return null;
  return isDay(date) ? addDays(date, -1) : lastDay(date);
}
