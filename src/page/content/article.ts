// Finds the article: start where the paragraphs are thickest, then widen while that adds much more text than clutter.
import type { Block } from './blocks.ts';
import { classOf } from './elements.ts';
import { blocksOutsideFurniture, endsLikeSentence, holds, type Region } from './regions.ts';

/** How much the text inside each kind of furniture counts when looking for the article. */
const TRUST = { aside: 0.4, discussion: 0.05 };
const BODY_NAME = /(?:article|entry|post|story|blog)[-_]*(?:body|content|text)/i;
/** What a wider region has to add. Teasers and notices that no name gives away seldom add this much. */
const WORTH_WIDENING = 1.2;
const LONGEST_HEADER = 25;

export function findArticle(regions: Region[], headline: number): Region | null {
  const seed = findSeed(regions, headline);
  if (!seed) return null;
  let best = seed;
  let bestValue = value(seed);
  // Text that the regions above don't count, because it lies in what seemed to be furniture.
  let rescued = 0;
  for (let region = seed; region.parent; region = region.parent) {
    if (region.furniture) rescued += value(region);
    const { parent } = region;
    const widened = value(parent) + rescued;
    const needed = continues(parent, region) && value(region) <= bestValue ? 1 : WORTH_WIDENING;
    const complete = holds(best, headline) && best.box.element.matches('article, main');
    if (widened > bestValue * (complete ? 2 : needed)) [best, bestValue] = [parent, widened];
  }
  for (let region: Region | null = seed; region; region = region.parent) region.furniture = null;
  return best;
}

/** The article's blocks, after its headline and any standfirst that stand above it. */
export function articleBlocks(article: Region, blocks: Block[], headline: number): number[] {
  const body = blocksOutsideFurniture(article, (region) => isInsert(region, article));
  if (headline < 0 || body.includes(headline)) return body;
  if (headline >= article.from) return [...body, headline].sort((a, b) => a - b);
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
  return furniture === 'discussion' || (furniture === 'aside' && prose < Math.max(800, 1.5 * article.prose));
}

function isStandfirst(block: Block | undefined): boolean {
  if (!block || block.linked > 0.5 || block.box.role === 'caption') return false;
  return block.text.length > 60 && endsLikeSentence(block.text);
}

function value({ prose, noise }: Region): number {
  return Math.max(prose - noise, 0.3 * prose);
}

/** The text goes on beside the region, in paragraphs or in more regions like it. */
function continues(parent: Region, { box }: Region): boolean {
  const name = classOf(box.element);
  return parent.children.some(({ box: { element }, prose, furniture }) => {
    if (element === box.element || furniture || prose < 80) return false;
    return element.localName === 'p' || (element.localName === box.element.localName && classOf(element) === name);
  });
}

function findSeed(regions: Region[], headline: number): Region | null {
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
    if (region.furniture && (region.furniture === 'discussion' || region.allProse < 0.5 * text)) {
      trust *= TRUST[region.furniture];
      text = region.allProse;
    }
    around.set(region, { trust, text });
    let score = (density.get(region) ?? 0) * trust;
    if (score * 2 <= best) continue;
    const { element } = region.box;
    if (element.getAttribute('itemprop') === 'articleBody' || BODY_NAME.test(classOf(element))) score *= 2;
    if (region.to <= headline) score *= 0.4;
    if (score > best) [seed, best] = [region, score];
  }
  return seed;
}
