import type { Block, Box } from './blocks.ts';
import { type Furniture, furnitureOf } from './furniture.ts';
import type { PageLayout, Pause } from './walk.ts';

/** A box that holds text, measured. */
export interface Region {
  box: Box;
  parent: Region | null;
  children: Region[];
  /** It holds `blocks.slice(from, to)`. */
  from: number;
  to: number;
  /** Characters of running text: in all, and outside any furniture that it holds. */
  allProse: number;
  prose: number;
  /** Characters of links and labels outside any furniture. */
  noise: number;
  furniture: Furniture | null;
}

const REGIONS_PER_PAUSE = 300;
const SHORTEST_PROSE = 40;
const LONGEST_TEASER = 450;
const SOLID_TEXT = 500;

export function endsLikeSentence(text: string): boolean {
  return /[.!?。][\s'’"”)\]]*$/.test(text.slice(-6));
}

export function proseLength({ text, linked, box }: Block): number {
  if (linked > 0.6 || box.role === 'heading') return 0;
  const length = text.length * (1 - linked) * (box.role === 'caption' ? 0.3 : 1);
  if (endsLikeSentence(text) && !text.endsWith('...')) return length;
  return text.length < SHORTEST_PROSE ? 0 : length * (text.length > 200 ? 0.8 : 0.4);
}

function noiseLength({ text, linked, box }: Block, prose: boolean): number {
  // Links are at home in a paragraph, and short entries in a table.
  return text.length * (prose || box.role === 'cell' ? 0.5 * linked : 0.3 + linked);
}

/** The regions of a page, each before those inside it. */
export async function measure({ boxes, blocks }: PageLayout, headline: number, pause: Pause): Promise<Region[]> {
  const regions = new Map<Box, Region>();
  const regionOf = (box: Box): Region => {
    let region = regions.get(box);
    if (!region) {
      const from = blocks.length;
      region = { box, parent: null, children: [], from, to: 0, allProse: 0, prose: 0, noise: 0, furniture: null };
      regions.set(box, region);
    }
    return region;
  };
  let total = 0;
  for (const [index, block] of blocks.entries()) {
    if (index % REGIONS_PER_PAUSE === 0) await pause();
    const prose = proseLength(block);
    total += prose;
    const noise = noiseLength(block, prose > 0);
    absorb(regionOf(block.box), { from: index, to: index + 1, allProse: prose, prose, noise, furniture: null });
  }
  const ordered: Region[] = [];
  const names = new Map<string, Furniture | null>();
  for (const box of boxes.toReversed()) {
    const region = regions.get(box);
    if (!region) continue;
    if (ordered.push(region) % REGIONS_PER_PAUSE === 0) await pause();
    markTeasers(region, blocks);
    if (!box.parent) continue;
    region.furniture = furnitureOf(box.element, names);
    if (region.furniture && isWrapper(region, headline, total)) region.furniture = null;
    region.parent = regionOf(box.parent);
    region.parent.children.push(region);
    absorb(region.parent, region);
  }
  return ordered.reverse();
}

function absorb(region: Region, part: Omit<Region, 'box' | 'parent' | 'children'>): void {
  region.from = Math.min(region.from, part.from);
  region.to = Math.max(region.to, part.to);
  region.allProse += part.allProse;
  if (part.furniture) return;
  region.prose += part.prose;
  region.noise += part.noise;
}

/** Whatever its name, an element with the headline and much of the text is not furniture. */
function isWrapper(region: Region, headline: number, total: number): boolean {
  if (region.box.element.localName === 'main') return true;
  if (region.furniture === 'doubtful' && region.prose > SOLID_TEXT && region.noise < 0.2 * region.prose) return true;
  return holds(region, headline) && region.allProse > Math.min(800, 0.3 * total);
}

export function holds(region: Region, index: number): boolean {
  return region.from <= index && index < region.to;
}

/** A row of short items that each lead with a link to somewhere else. */
function markTeasers(region: Region, blocks: Block[]): void {
  if (region.children.length < 2) return;
  const teasers = region.children.filter(
    (child) =>
      !child.furniture &&
      child.prose < LONGEST_TEASER &&
      child.to - child.from > 1 &&
      child.to - child.from < 12 &&
      blocks.slice(child.from, child.to).some(isLinkedTitle),
  );
  if (teasers.length < 2 || teasers.length < 0.6 * region.children.length) return;
  for (const teaser of teasers) {
    teaser.furniture = 'aside';
    region.prose -= teaser.prose;
  }
}

function isLinkedTitle({ text, linked, box }: Block): boolean {
  // A round-up of products looks the same, but its links lead off the site.
  if (linked < 0.9 || box.element.closest('a')?.matches('[href^="#"], [target="_blank"], [rel~="nofollow"]'))
    return false;
  return text.length > (box.role === 'heading' ? 15 : 30) || /^(?:read more|continue reading)/i.test(text);
}

/** The indices of the blocks in a region, without those in any furniture that it holds. */
export function blocksOutsideFurniture(root: Region, isFurniture: (region: Region) => boolean): number[] {
  const dropped = new Uint8Array(root.to - root.from);
  const pending = [...root.children];
  for (const region of pending) {
    if (isFurniture(region)) dropped.fill(1, region.from - root.from, region.to - root.from);
    else for (const child of region.children) pending.push(child);
  }
  return Array.from(dropped.keys(), (offset) => root.from + offset).filter((index) => !dropped[index - root.from]);
}
