// Plain text in a browser, an email in a list's archive or an RFC: a page whose prose is all in <pre>.
import type { Document, Element } from '../dom.ts';
import { tidy } from '../sentences/tidy.ts';
import { findParagraphs, type Paragraph } from '../text.ts';
import type { Block } from './blocks.ts';
import { classOf } from './elements.ts';
import { proseLength } from './regions.ts';
import type { PageLayout, Pause } from './walk.ts';

const PLAIN_TYPE = /^text\/(?:plain|(?:x-)?(?:markdown|rst))$/;
const BLANK_LINE = /(?<=\n)(?=[ \t\r]*\n)/;
const SAMPLE_LENGTH = 5000;
/** Prose has a full stop in each stretch of this length, and hardly any of the signs that code is full of. */
const LONGEST_SENTENCE = 500;
const MOST_SIGNS = 0.01;

/** The browser shows such a file as one <pre>. */
export function isPlainText(document: Document): boolean {
  return PLAIN_TYPE.test(document.contentType ?? '');
}

/** The <pre> elements that hold prose, if they hold more than all the rest of the page. Otherwise they are samples. */
export function findPreformatted({ blocks, insets }: PageLayout): Set<Element> {
  const found = insets.filter((element) => element.localName === 'pre' && holdsProse(element));
  const inside = found.reduce((sum, { textContent }) => sum + textContent.length, 0);
  return new Set(inside > 0 && inside > 2 * blocks.reduce((sum, block) => sum + proseLength(block), 0) ? found : []);
}

function holdsProse(pre: Element): boolean {
  if (/\b(?:lang(?:uage)?-|highlight|code)/.test(classOf(pre)) || pre.querySelector('code')) return false;
  // Rules drawn across the page are no signs of code.
  const sample = tidy(pre.textContent.slice(0, SAMPLE_LENGTH).replace(/([=_])\1{3,}/g, ''));
  const count = (pattern: RegExp): number => sample.match(pattern)?.length ?? 0;
  const stops = count(/[a-z\d]{2}[.!?](?: |$)/g);
  return stops * LONGEST_SENTENCE > sample.length && count(/[{}=_$\\]/g) < MOST_SIGNS * sample.length;
}

/** Cuts each block of preformatted text into its paragraphs, as plain text is cut. */
export async function withParagraphs(layout: PageLayout, pause: Pause): Promise<PageLayout> {
  const blocks: Block[] = [];
  for (const block of layout.blocks) {
    if (!block.box.element.closest('pre')) {
      blocks.push(block);
      continue;
    }
    let first = 0;
    for (const { start, end, role, quoted, source } of paragraphsOf(block.source)) {
      await pause();
      while ((block.pieces[first]?.end ?? end) <= start) first++;
      let last = first;
      while ((block.pieces[last]?.start ?? end) < end) last++;
      const pieces = block.pieces
        .slice(first, last)
        .map((at) => ({ ...at, start: at.start - start, end: at.end - start }));
      blocks.push({
        ...block,
        source,
        masked: source,
        text: tidy(source),
        linked: 0,
        pieces,
        omitted: [],
        role,
        quoted,
      });
    }
  }
  return { ...layout, blocks };
}

/** No paragraph crosses a blank line, so a long text can be cut a little at a time. */
function* paragraphsOf(whole: string): Generator<Paragraph & { source: string }> {
  let offset = 0;
  for (const stretch of whole.split(BLANK_LINE)) {
    const { text, paragraphs } = findParagraphs(stretch);
    for (const { start, end, ...paragraph } of paragraphs) {
      yield { ...paragraph, start: offset + start, end: offset + end, source: text.slice(start, end) };
    }
    offset += stretch.length;
  }
}
