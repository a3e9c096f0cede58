import type { Day } from '../../calendar/index.ts';
import type { Span } from '../../text/span.ts';
import type { Block } from '../content/blocks.ts';
import { classOf } from '../content/elements.ts';
import type { Element } from '../dom.ts';
import type { WikiFact, WikiMarks } from '../types.ts';
import { type Citation, createCitationReader } from './citations.ts';
import { headingLevel } from './content.ts';
import { leadEditUrl, sectionEditUrl } from './edit-links.ts';
import { createTagReader } from './tags.ts';
import { viewOf } from './view.ts';

/** Gives the marks of each of a block's sentences. Blocks must come in order, since a heading opens a section. */
export type MarkReader = (block: Block, sentences: Span[]) => WikiMarks[];

const HISTORY =
  /\b(?:(?:pre)?history|historical|background|origins?|etymology|early (?:life|years|career)|timeline|plot)\b/i;

export function createMarkReader(
  body: Element,
  root: Element,
  facts: ReadonlyMap<Block, WikiFact>,
  { url, today }: { url: string | null; today: Day },
): MarkReader {
  const citationOf = createCitationReader(root, today);
  const tagOf = createTagReader(root);
  // An old revision's link would edit that revision, and a diff has no links to its sections.
  const editable = viewOf(body.parentElement ?? body) === 'current' ? url : null;
  let editUrl = leadEditUrl(body, editable);
  /** The level of the heading that opened an account of the past, or 0 outside one. */
  let historyLevel = 0;
  return (block, sentences) => {
    const level = headingLevel(block);
    if (level > 0 && root.contains(block.box.element)) {
      editUrl = sectionEditUrl(block, editable);
      if (historyLevel === 0 || level <= historyLevel) historyLevel = HISTORY.test(block.text) ? level : 0;
    }
    const fact = facts.get(block);
    const shared = { ...(editUrl && { editUrl }), ...(historyLevel > 0 && { inHistory: true }), ...(fact && { fact }) };
    const marks = sentences.map((): WikiMarks => ({ tags: [], ...shared }));
    let index = 0;
    for (const { element, at } of [...block.omitted, ...hoistedFrom(block)]) {
      // A mark belongs to the sentence that it stands in or follows.
      while ((sentences[index + 1]?.start ?? at) < at) index++;
      const own = marks[index];
      if (!own) break;
      const tag = tagOf(element);
      if (tag && !own.tags.some(({ name }) => name === tag.name)) own.tags.push(tag);
      const citation = /\b(?:reference|mw-ref)\b/.test(classOf(element)) ? citationOf(element) : null;
      if (citation) cite(own, citation);
    }
    return marks;
  };
}

/** Parsoid moves a template that shows nothing from the end of a paragraph to just after it. */
function hoistedFrom({ box, source }: Block): Block['omitted'] {
  const hoisted: Block['omitted'] = [];
  let next = box.element.closest('p')?.nextSibling;
  for (; next?.nodeType === 1 && !next.firstChild; next = next.nextSibling) {
    hoisted.push({ element: next as Element, at: source.length });
  }
  return hoisted;
}

/** The newest source stands for them all. With no dates, the first that has a link does. */
function cite(marks: WikiMarks, { date, url }: Citation): void {
  if (date ? date <= (marks.citedOn ?? '') : marks.citedOn || marks.citedUrl) return;
  if (date) marks.citedOn = date;
  if (url) marks.citedUrl = url;
  else delete marks.citedUrl;
}
