import type { Document, Element } from '../dom.ts';
import { tidy } from '../sentences/tidy.ts';
import type { Block } from './blocks.ts';

const LONGEST_HEADLINE = 300;
/** A heading that links here is the name of the site. */
const HOME_PAGE = /^(?:(?:https?:)?\/\/[^/]+\/?|\/)$/;

/** The titles that a page gives itself in its metadata, the cleanest first. */
export function declaredTitles(document: Document): string[] {
  const head = document.documentElement?.firstElementChild;
  const shared = head?.querySelector('meta[property="og:title"]')?.getAttribute('content');
  return [shared, document.querySelector('title')?.textContent].map((title) => tidy(title ?? '')).filter(Boolean);
}

/** The index of the block that is the page's headline, or -1. `marked` is the element that its platform names. */
export function findHeadline(blocks: Block[], titles: string[], marked?: Element): number {
  if (marked) return blocks.findIndex(({ pieces }) => pieces.some(({ node }) => marked.contains(node)));
  const titleWords = titles.map(wordsOf);
  let [headline, best] = [-1, 0];
  for (const [index, { text, box }] of blocks.entries()) {
    if (box.role !== 'heading' || text.length > LONGEST_HEADLINE) continue;
    const words = wordsOf(text);
    const likeness = Math.max(0, ...titleWords.map((title) => overlap(title, words)));
    const top = box.element.closest('h1') !== null;
    if ((!top && likeness < 0.4) || HOME_PAGE.test(box.element.closest('a')?.getAttribute('href') ?? '')) continue;
    const score = likeness + (top ? 0.3 : 0);
    // The headline may be repeated further down, in a share box or a sticky bar.
    if (score > best + (headline < 0 ? 0 : 0.1)) [headline, best] = [index, score];
  }
  return headline;
}

function wordsOf(text: string): Set<string> {
  return new Set(text.toLowerCase().match(/[\p{L}\p{N}]+/gu));
}

function overlap(a: Set<string>, b: Set<string>): number {
  return [...b].filter((word) => a.has(word)).length / Math.max(a.size, b.size, 1);
}
