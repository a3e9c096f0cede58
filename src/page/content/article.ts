// Finds the article: start where the paragraphs are thickest, then widen while that adds much more text than clutter.
import type { Block } from './blocks.ts';
import { classOf } from './elements.ts';
import { blocksOutsideFurniture, endsLikeSentence, holds, proseLength, type Region } from './regions.ts';

/** How much the text inside each kind of furniture counts when looking for the article. */
const TRUST = { doubtful: 0.6, aside: 0.4, bulky: 0.05 };
const BODY_NAME = /(?:article|entry|post|story|blog)[-_]*(?:body|content|text)/i;
/** What a wider region has to add. Teasers and notices that no name gives away seldom add this much. */
const WORTH_WIDENING = 1.2;
const HALVING_DISTANCE = 3000;
const LONGEST_HEADER = 25;

export function findArticle(regions: Region[], blocks: Block[], headline: number): Region | null {
  const seed = findSeed(regions, blocks, headline);
  if (!seed) return null;
  let best = seed;
  let bestValue = value(seed);
  // Text that the regions above don't count, because it lies in what seemed to be furniture.
  let rescued = 0;
  for (let region = seed; region.parent; region = region.parent) {
    if (region.furniture) rescued += value(region);
    const { parent } = region;
    const widened = value(parent) + rescued - (seed.from > headline ? proseAbove(parent, headline) : 0);
    const needed = continues(parent, region) && value(region) <= bestValue ? 1 : WORTH_WIDENING;
    const complete = holds(best, headline) && best.box.element.matches('article, main');
    if (widened > bestValue * (complete ? 2 : needed)) [best, bestValue] = [parent, widened];
  }
  for (let region: Region | null = seed; region; region = region.parent) region.furniture = null;
  return best;
}

/** The indices of the article's blocks, with those of its headline and standfirst, which may lie outside it. */
export function articleBlocks(article: Region, blocks: Block[], headline: number): number[] {
  const body = blocksOutsideFurniture(article, (region) => isInsert(region, article));
  if (headline < 0) return body;
  if (proseAbove(article, headline) > 0.6 * article.prose) return [headline, ...body];
  if (headline >= article.from) {
    // Lists and headings above a headline are tickers and trails.
    return [headline, ...body.filter((index) => index > headline || blocks[index]?.box.role === 'prose')];
  }
  let outer = article;
  while (outer.parent && !holds(outer, headline)) outer = outer.parent;
  const header =
    article.from - headline > LONGEST_HEADER
      ? []
      : blocksOutsideFurniture(outer, (region) => region.furniture !== null);
  const standfirst = header.filter((index) => index > headline && index < article.from && isStandfirst(blocks[index]));
  return [headline, ...standfirst, ...body];
}

/** Whatever its name, a run of paragraphs that makes up most of the article belongs to it. */
function isInsert({ furniture, prose }: Region, article: Region): boolean {
  return furniture === 'bulky' || (furniture !== null && prose < Math.max(800, 1.5 * article.prose));
}

function isStandfirst(block: Block | undefined): boolean {
  if (!block || block.linked > 0.5 || block.box.role === 'caption') return false;
  return block.text.length > 60 && (endsLikeSentence(block.text) || block.box.role !== 'prose');
}

/** What stands above the headline, such as a news ticker, is no reason to widen. */
function proseAbove(outer: Region, headline: number): number {
  let sum = 0;
  for (
    let region: Region | undefined = outer;
    region;
    region = region.children.find((child) => holds(child, headline))
  ) {
    for (const child of region.children) if (child.to <= headline && !child.furniture) sum += child.prose;
  }
  return sum;
}

function value({ prose, noise }: Region): number {
  return Math.max(prose - noise, 0.3 * prose);
}

/** The text goes on beside the region, in paragraphs or in more regions like it. */
function continues(parent: Region, { box }: Region): boolean {
  const name = classOf(box.element);
  return parent.children.some(({ box: { element }, prose, furniture }) => {
    if (element === box.element || furniture || prose === 0) return false;
    return element.localName === 'p' || (element.localName === box.element.localName && classOf(element) === name);
  });
}

function findSeed(regions: Region[], blocks: Block[], headline: number): Region | null {
  let passed = 0;
  const proseSinceHeadline = blocks.map((block, index) => {
    const before = passed;
    if (headline >= 0 && index > headline) passed += proseLength(block);
    return before;
  });
  // Paragraphs count in full for their parent, and less for each level above it.
  const density = new Map<Region, number>();
  for (const region of regions.toReversed()) {
    let sum = region.prose;
    for (const child of region.children) {
      if (child.furniture || child.to - child.from === 1) continue;
      sum += 0.5 * (density.get(child) ?? 0) - child.prose;
    }
    density.set(region, sum);
  }
  const around = new Map<Region | null, { trust: number; text: number }>();
  let seed = regions[0] ?? null;
  let best = 0;
  for (const region of regions) {
    let { trust, text } = around.get(region.parent) ?? { trust: 1, text: Number.POSITIVE_INFINITY };
    // Several wrappers round the same text are one piece of evidence.
    if (region.furniture && (region.furniture === 'bulky' || region.allProse < 0.5 * text)) {
      trust *= TRUST[region.furniture];
      text = region.allProse;
    }
    around.set(region, { trust, text });
    let score = (density.get(region) ?? 0) * trust;
    const { element } = region.box;
    if (score * 2 <= best || (element.localName === 'p' && region.to - region.from === 1)) continue;
    if (element.getAttribute('itemprop') === 'articleBody' || BODY_NAME.test(classOf(element))) score *= 2;
    score *= value(region) / region.prose;
    if (region.to <= headline) score *= 0.4;
    // The next story in an endless scroll may be longer than this one.
    score /= 1 + (proseSinceHeadline[region.from] ?? 0) / HALVING_DISTANCE;
    if (score > best) [seed, best] = [region, score];
  }
  return seed;
}
