// Functions that run in the timed page, in any browser.
export interface Watched {
  /** Null until something is highlighted. Times are by the clock, so that they compare across processes. */
  firstHighlight: number | null;
  loaded: number;
  longestTask: number;
  /** Sentences highlighted before the last painting, and those of them that it left out. */
  early: number;
  takenBack: number;
}

declare const window: { paintings: Highlight[]; firstHighlight?: number; longestTask: number };

export function watch(): void {
  window.longestTask = 0;
  window.paintings = [];
  new PerformanceObserver((list) => {
    window.longestTask = Math.max(window.longestTask, ...list.getEntries().map(({ duration }) => duration));
  }).observe({ type: 'longtask' });
  setInterval(() => {
    const highlight = CSS.highlights.get('best-before-expired');
    if (!highlight || highlight === window.paintings.at(-1)) return;
    window.paintings.push(highlight);
    if (highlight.size > 0) window.firstHighlight ??= Date.now();
  }, 4);
}

export function hasHighlight(): boolean {
  return window.firstHighlight !== undefined;
}

export function watched(): Watched {
  const paintings = window.paintings.map((highlight) => Array.from(highlight, String));
  const final = new Set(paintings.pop());
  const early = [...new Set(paintings.flat())];
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return {
    firstHighlight: window.firstHighlight ?? null,
    loaded: performance.timeOrigin + (navigation?.domContentLoadedEventStart ?? 0),
    longestTask: window.longestTask,
    early: early.length,
    takenBack: early.filter((text) => !final.has(text)).length,
  };
}
