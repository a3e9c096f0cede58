const MOST_HEADINGS = 80;

function wordsOf(text: string | null | undefined): string {
  return (text ?? '')
    .slice(0, 500)
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

/** The heading that repeats the page's title, or failing that its main heading. */
export function findHeadline(document: Document, root: Element | null): Element | null {
  const shared = document.querySelector('meta[property="og:title"]')?.getAttribute('content');
  const titles = `${wordsOf(document.querySelector('title')?.textContent)} ${wordsOf(shared)}`;
  let best: Element | null = null;
  let bestScore = 0;
  for (const heading of [...document.querySelectorAll('h1, h2, h3')].slice(0, MOST_HEADINGS)) {
    const words = wordsOf(heading.textContent);
    const isMain = heading.localName === 'h1';
    const repeatsTitle = titles.includes(words) && (isMain || words.length > 12);
    if (!words || !(isMain || repeatsTitle)) continue;
    // A site's name is often an h1 and part of the title too, but it is the shorter part.
    const score = words.length * (repeatsTitle ? 1 : 0.6) * (isMain ? 1.2 : 1) * (root?.contains(heading) ? 1.5 : 1);
    if (score > bestScore) [best, bestScore] = [heading, score];
  }
  return best;
}
