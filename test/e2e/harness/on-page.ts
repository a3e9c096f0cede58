// What the extension shows on a page, seen from the page's side.
import type { Page } from 'playwright-core';

export const card = (page: Page) => page.locator('best-before-card [role="dialog"]');

/** The style of the first highlight, in the innermost element that it covers. */
export function highlightStyle(page: Page) {
  return page.evaluate(() => {
    const [range] = CSS.highlights.get('best-before-expired');
    const holder = range.startContainer.parentElement;
    const innermost = [holder, ...holder.querySelectorAll('*')].findLast((element) => range.intersectsNode(element));
    const style = getComputedStyle(innermost, '::highlight(best-before-expired)');
    return { line: style.textDecorationLine, isTinted: style.backgroundColor !== 'rgba(0, 0, 0, 0)' };
  });
}

/** Gives a function that reads the first highlights to be drawn from now on. */
export async function watchFirstHighlights(page: Page) {
  await page.evaluate(() => {
    // Messages come round faster than frames, so no painting is missed.
    window.firstHighlights = new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => {
        const ranges = [...(CSS.highlights.get('best-before-expired') ?? [])];
        if (ranges.length > 0) resolve(ranges.map(String));
        else port2.postMessage(null);
      };
      port2.postMessage(null);
    });
  });
  return (): Promise<string[]> => page.evaluate(() => window.firstHighlights);
}

/** The middle of the first word of a highlight. */
export function pointIn(page: Page, place: number, kind = 'expired') {
  return page.evaluate(
    ([place, kind]) => {
      const [line] = [...CSS.highlights.get(`best-before-${kind}`)][place].getClientRects();
      return [line.left + 6, line.top + line.height / 2] as const;
    },
    [place, kind] as const,
  );
}
