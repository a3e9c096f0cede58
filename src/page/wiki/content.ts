// MediaWiki, from the legacy parser or Parsoid, in any skin. Its markup says what is article text, so nothing is weighed.

import type { Block } from '../content/blocks.ts';
import { isFragment } from '../content/clutter.ts';
import { classOf, isNotText } from '../content/elements.ts';
import type { MainContent } from '../content/index.ts';
import { endsLikeSentence } from '../content/regions.ts';
import { isUnread, type Pause, walk } from '../content/walk.ts';
import type { Document, Element } from '../dom.ts';
import { generatorOf } from '../kind.ts';
import type { WikiFact } from '../types.ts';
import { wordSet } from '../words.ts';
import { findFacts } from './facts/index.ts';

const SKIPPED_CLASSES = wordSet(`
  reference references reflist refbegin mw-references-wrap mw-ref citation Inline-Template asof-tag
  navbox vertical-navbox navbox-styles navbar sidebar side-box sistersitebox portalbox succession-box authority-control
  hatnote dablink rellink shortdescription ambox ombox tmbox mbox-small metadata noprint
  mw-editsection editsection toc catlinks printfooter mw-jump-link magnify mw-collapsible-toggle noarticletext mw-empty-elt
  diff diff-currentversion-title mw-diff-table-prefix mw-diff-revision-history-links mw-revision`);
/** Sections that the mobile skin, or a reader, has folded away are still part of the article. */
const FOLDED = /collapsible-(?:block|content)|\bmf-section-\d/;
const APPENDIX =
  /^(?:references|notes(?: and references)?|footnotes|citations|sources|works cited|bibliography|further reading|external links|see also)$/i;

/** The element that holds the article, if this is a MediaWiki page. */
export function findWikiRoot(document: Document, body: Element): Element | null {
  const marked = /\b(?:mediawiki|mw-parser-output)\b/.test(classOf(body)) || /^MediaWiki/.test(generatorOf(document));
  const root = body.querySelector('#mw-content-text, .mw-parser-output');
  if (!marked) return root?.id === 'mw-content-text' ? root : null;
  return body.querySelector('#mw-content-text') ?? root ?? body.querySelector('#bodyContent') ?? body;
}

export interface WikiContent extends MainContent {
  /** The blocks that stand for a row of an infobox, or for a table. */
  facts: Map<Block, WikiFact>;
}

export async function findWikiContent(body: Element, root: Element, pause: Pause): Promise<WikiContent> {
  const heading = body.querySelector('#firstHeading, h1#section_0');
  const headline = heading && !root.contains(heading) ? (await walk(heading, isSkipped, pause)).blocks[0] : undefined;
  const { blocks } = await walk(root, isSkipped, pause);
  await pause();
  const found = await findFacts(blocks, headline?.text ?? '', pause);
  const text = withoutAppendices(blocks).flatMap(
    (block) => found.get(block)?.block ?? (isFragment(block) || isListing(block) ? [] : block),
  );
  const facts = new Map(Array.from(found.values(), ({ block, fact }) => [block, fact]));
  return { root, blocks: headline ? [headline, ...text] : text, headline, posted: new Map(), surroundings: [], facts };
}

function isSkipped(element: Element): boolean {
  const names = classOf(element);
  if (names.split(/\s+/).some((name) => SKIPPED_CLASSES.has(name))) return true;
  if (element.getAttribute('role') === 'navigation') return true;
  // Leaving out a template that shows nothing records where it stands.
  if (element.hasAttribute('data-mw') && !element.firstChild) return true;
  return FOLDED.test(names) || element.localName === 'section' ? isNotText(element) : isUnread(element);
}

/** A bare link, or a value in an infobox. */
function isListing({ text, linked, box }: Block): boolean {
  if (endsLikeSentence(text)) return false;
  return (
    (linked > 0.7 && box.role !== 'heading') || (box.role !== 'caption' && box.element.closest('.infobox') !== null)
  );
}

/** The level of a section's heading, from 1 to 6, or 0 for any other block. */
export function headingLevel({ box }: Block): number {
  const heading = box.role === 'heading' ? box.element.closest('h1, h2, h3, h4, h5, h6') : null;
  return heading ? Number(heading.localName[1]) : 0;
}

/** Drops the lists of sources and links. Prose under such a heading, like a river's "Sources", stays with its heading. */
function withoutAppendices(blocks: Block[]): Block[] {
  let appendix = false;
  let heading: Block[] = [];
  return blocks.flatMap((block) => {
    const level = headingLevel(block);
    if (level === 1 || level === 2) appendix = APPENDIX.test(block.text);
    if (!appendix) return block;
    if (level > 0) heading = [block];
    return block.box.role === 'prose' && endsLikeSentence(block.text) ? [...heading.splice(0), block] : [];
  });
}
