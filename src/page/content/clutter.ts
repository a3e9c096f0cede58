// Lines inside an article that are not part of it, known by their words since their markup doesn't say.
import type { Block } from './blocks.ts';
import { endsLikeSentence } from './regions.ts';

const LONGEST_NOTICE = 250;
const NOTICE = new RegExp(
  [
    String.raw`^(?:advertisement|sponsored(?: content)?|(?:story|article) continues.*|table of contents|related \w+|loading\W*|comments?|\d+ (?:comments?|min(?:ute)?s? read))$`,
    '^(?:related|read (?:more|next|also)|also (?:read|see)|see also|more|watch|recommended|tags?|filed under|sources?|credits?|(?:photo|image)(?: credit)?s?)(?: (?:stor(?:y|ies)|articles?|posts?|reading|coverage|news|videos?|here))? ?[:|]',
    String.raw`^(?:share (?:this|on)|click (?:here|to)|sign up (?:for|to|here)|subscribe (?:to|now|for|here)|follow (?:us|me|.{3,40} on twitter))\b`,
    String.raw`^(?:(?:first |originally |last )?(?:published|posted|updated|(?<=last )update|modified|edited|commented)\b[\s:]*(?:on|at|by|in)?\b.{0,30}\d.{0,30})(?<!\.)$`,
    String.raw`^(?:photo(?:graph)?|image|picture)s? (?:by|courtesy|via)\b`,
    String.raw`^\(?(?:additional )?reporting by\b`,
    String.raw`^(?:copyright\s*)?©|\ball rights reserved\b|\b(?:we|this (?:web)?site) uses? cookies\b`,
    String.raw`\b(?:enable|disabled?) javascript\b|^your browser does(?: not|n.t) support`,
  ].join('|'),
  'i',
);
const BYLINE = /^(?:By|BY|Written by|Posted by) \p{Lu}[^,]{0,80}$/u;
const FEWEST_CELL_WORDS = 6;

/** Drops links that stand alone, notices, cells with no sentence, and headings that are left with nothing under them. */
export function withoutClutter(blocks: Block[], headline: Block | undefined): Block[] {
  // Slide shows and responsive layouts hold a caption or headline several times over.
  const seen = new Set<string>();
  const kept = blocks.filter((block) => {
    const copy = seen.has(block.text) && (block.box.role === 'caption' || block.text === headline?.text);
    seen.add(block.text);
    return block === headline || !(copy || isClutter(block));
  });
  const last = kept.findLastIndex((block) => block === headline || block.box.role !== 'heading');
  return last < 0 ? kept : kept.slice(0, last + 1);
}

/** Text that is plainly no sentence: a line of code, a figure in a table, a label. */
export function isFragment(block: Block): boolean {
  return block.box.code || isBareCell(block) || isLabel(block);
}

function isBareCell({ text, box }: Block): boolean {
  if (box.role !== 'cell') return false;
  return text.split(' ', FEWEST_CELL_WORDS).length < (endsLikeSentence(text) ? 3 : FEWEST_CELL_WORDS);
}

/** A few words that are no sentence and aren't marked up as text, such as "Text size" or "Image 1 of 5". */
function isLabel({ text, box }: Block): boolean {
  if (box.role === 'heading' || box.role === 'item' || !box.parent || text.split(' ', 5).length > 4) return false;
  return !endsLikeSentence(text) && !box.element.closest('p');
}

export function isClutter(block: Block): boolean {
  const { text, linked, box, pieces } = block;
  if (isFragment(block)) return true;
  if (linked > (endsLikeSentence(text) ? 0.95 : 0.7)) {
    const target = pieces[0]?.node.parentElement?.closest('a')?.getAttribute('href');
    // A heading often links to itself.
    if (box.role !== 'heading' || !target?.includes('#')) return true;
  }
  return text.length < LONGEST_NOTICE && (NOTICE.test(text) || (BYLINE.test(text) && !endsLikeSentence(text)));
}
