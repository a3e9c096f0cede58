import { tidy } from '../sentences/tidy.ts';
import type { Block } from './blocks.ts';

const LONGEST_HEADLINE = 300;

/** The titles that a page gives itself in its metadata, the cleanest first. */
export function declaredTitles(document: Document): string[] {
  const head = document.documentElement?.firstElementChild;
  const shared = head?.querySelector('meta[property="og:title"]')?.getAttribute('content');
  return [shared, document.querySelector('title')?.textContent].map((title) => tidy(title ?? '')).filter(Boolean);
}

/** The index of the block that is the page's headline, or -1. */
export function findHeadline(blocks: Block[], titles: string[]): number {
  const titleWords = titles.map((title) => new Set(wordsOf(title)));
  let [headline, best] = [-1, 0.6];
  for (const [index, { text, box, linked }] of blocks.entries()) {
    if (box.role !== 'heading' || text.length > LONGEST_HEADLINE) continue;
    const words = new Set(wordsOf(text));
    const overlaps = titleWords.map(
      (title) => [...words].filter((word) => title.has(word)).length / Math.max(title.size, words.size),
    );
    const score = Math.max(0, ...overlaps) + (box.element.closest('h1') ? 0.65 : 0.1) - 0.2 * linked;
    if (score > best) [headline, best] = [index, score];
  }
  return headline;
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}
