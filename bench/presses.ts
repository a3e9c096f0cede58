// Checks each page from the toolbar button: once with the worker stopped, and once warm.
import { progress } from '../training/progress.ts';
import { type ColdCheck, startStopwatch, type WarmCheck } from './chromium.ts';
import type { BenchPage } from './pages.ts';

export type PageSet = 'news' | 'long';

export interface Presses {
  cold: ColdCheck[];
  warm: WarmCheck[];
  /** MB after each warm check. */
  memory: number[];
}

/** Each round stops the worker, so no warm check finds its page's sentences in the cache. */
export async function timePresses(
  extension: string,
  { news, long }: Record<PageSet, readonly BenchPage[]>,
): Promise<Record<PageSet, Presses>> {
  const timed: Record<PageSet, Presses> = {
    news: { cold: [], warm: [], memory: [] },
    long: { cold: [], warm: [], memory: [] },
  };
  const stopwatch = await startStopwatch(extension);
  const warm = async (set: PageSet, page: BenchPage | undefined): Promise<void> => {
    if (!page) return;
    timed[set].warm.push(await stopwatch.warm(page.html));
    timed[set].memory.push(await stopwatch.memory());
  };
  try {
    for (const [round, { html }] of news.entries()) {
      progress(`${extension}: story ${round + 1} of ${news.length}`);
      timed.news.cold.push(await stopwatch.cold(html, 'finished'));
      await warm('news', news[(round + 1) % news.length]);
      await warm('long', long[round]);
    }
    for (const { html } of long) timed.long.cold.push(await stopwatch.cold(html, 'first highlight'));
  } finally {
    await stopwatch.close();
  }
  return timed;
}
