import type { Block } from './blocks.ts';
import { classOf, idOf } from './elements.ts';
import { endsLikeSentence, type Region } from './regions.ts';

const NAME = /(?:\b|_)bio(?:\b|_|graphy)|author/i;
/** How many blocks past the end of the article the note may start. */
const REACH = 25;
const LONGEST_NOTE = 1500;
const SHORTEST_PARAGRAPH = 60;

/** The paragraphs of "About the author", in or just under the article. */
export function authorNote(regions: Region[], article: Region, blocks: Block[]): Block[] {
  const isParagraph = ({ text, linked }: Block): boolean =>
    text.length >= SHORTEST_PARAGRAPH && linked < 0.5 && endsLikeSentence(text);
  for (const { box, furniture, from, to, allProse } of regions) {
    if (!furniture || furniture === 'bulky' || from < article.from || from > article.to + REACH) continue;
    if (allProse > LONGEST_NOTE || !NAME.test(`${classOf(box.element)} ${idOf(box.element)}`)) continue;
    const paragraphs = blocks.slice(from, to).filter(isParagraph);
    if (paragraphs.length > 0) return paragraphs;
  }
  return [];
}
