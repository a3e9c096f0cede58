// The main-thread tasks of pages, from a Chromium trace. It gives CPU time too, which a busy machine doesn't inflate.
import type { CDPSession } from 'playwright-core';

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** In microseconds, on the clock and on the CPU. */
  dur?: number;
  tdur?: number;
}

export interface Tasks {
  longest: number;
  longestCpu: number;
  totalCpu: number;
}

interface Traced {
  evaluate(script: string): Promise<unknown>;
}

/** Runs `act`, and sums up what each page's main thread did meanwhile, in milliseconds. */
export async function traceTasks(cdp: CDPSession, pages: Traced[], act: () => Promise<unknown>): Promise<Tasks[]> {
  const events: TraceEvent[] = [];
  const collect = ({ value }: { value: unknown[] }): void => void events.push(...(value as TraceEvent[]));
  cdp.on('Tracing.dataCollected', collect);
  const includedCategories = ['disabled-by-default-devtools.timeline', 'blink.user_timing'];
  await cdp.send('Tracing.start', { traceConfig: { includedCategories, excludedCategories: ['*'] } });
  // A mark shows which thread is whose.
  for (const [place, page] of pages.entries()) await page.evaluate(`void performance.mark('traced-${place}')`);
  await act();
  await Promise.all([new Promise((resolve) => cdp.once('Tracing.tracingComplete', resolve)), cdp.send('Tracing.end')]);
  cdp.off('Tracing.dataCollected', collect);

  return pages.map((_, place) => {
    const mark = events.find(({ name }) => name === `traced-${place}`);
    const tasks = events.filter(({ name, pid, tid }) => name === 'RunTask' && pid === mark?.pid && tid === mark.tid);
    if (tasks.length === 0) throw new Error('The trace has no tasks for a page.');
    return {
      longest: tasks.reduce((most, { dur = 0 }) => Math.max(most, dur), 0) / 1000,
      longestCpu: tasks.reduce((most, { tdur = 0 }) => Math.max(most, tdur), 0) / 1000,
      totalCpu: tasks.reduce((sum, { tdur = 0 }) => sum + tdur, 0) / 1000,
    };
  });
}
