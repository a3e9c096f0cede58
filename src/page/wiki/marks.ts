import type { Day } from '../../calendar/index.ts';
import type { Span } from '../../text/span.ts';
import type { Block } from '../content/blocks.ts';
import { classOf } from '../content/elements.ts';
import type { WikiMarks } from '../types.ts';
import { citationDates } from './citations.ts';
import { headingLevel } from './content.ts';
import { leadEditUrl, sectionEditUrl } from './edit-links.ts';

/** Gives the marks of each of a block's sentences. Blocks must come in order, since a heading opens a section. */
export type MarkReader = (block: Block, sentences: Span[]) => WikiMarks[];

export function createMarkReader(body: Element, root: Element, url: string | null, today: Day): MarkReader {
  const citedOn = citationDates(root, today);
  let editUrl = leadEditUrl(body, url);
  return (block, sentences) => {
    if (headingLevel(block) > 0 && root.contains(block.box.element)) editUrl = sectionEditUrl(block, url);
    const marks = sentences.map((): WikiMarks => ({ tags: [], ...(editUrl && { editUrl }) }));
    let index = 0;
    for (const { element, at } of block.omitted) {
      // A mark belongs to the sentence that it stands in or follows.
      while ((sentences[index + 1]?.start ?? at) < at) index++;
      const own = marks[index];
      if (!own) break;
      const tag = tagOf(element);
      if (tag && !own.tags.includes(tag)) own.tags.push(tag);
      const date = /\b(?:reference|mw-ref)\b/.test(classOf(element)) ? citedOn(element) : null;
      if (date && date > (own.citedOn ?? '')) own.citedOn = date;
    }
    return marks;
  };
}

function tagOf(element: Element): WikiMarks['tags'][number] | null {
  if (element.localName !== 'sup') return null;
  if (classOf(element).includes('asof-tag')) return 'as-of';
  // The inline templates share one class, so only the label tells them apart.
  const label = element.textContent.replace(/[[\]\s]+/g, ' ').trim();
  if (/^(?:needs? update|dated info|update needed)\??$/i.test(label)) return 'needs-update';
  return /^(?:when|as of|timeframe)\?$/i.test(label) ? 'when' : null;
}
