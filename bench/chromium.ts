// Times a check in real Chromium, from the press of the toolbar button.
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import type { Browser } from 'webextension-polyfill';
import { launchWithExtension, pressToolbarButton } from '../scripts/browser.ts';
import { serve } from '../scripts/serve.ts';

declare const chrome: Browser;
declare const window: { firstHighlight?: number; longestTask: number };

const OFFLINE = '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1';
/** Time for the browser to finish what came before, so that it isn't counted. */
const SETTLE_MS = 1000;

export interface Timings {
  firstHighlight: number;
  /** From the start of the content script, so without the time that the browser takes to open the popup. */
  check: number;
  fromPress: number;
  longestTask: number;
}

export interface Stopwatch {
  check(html: string): Promise<Timings>;
  /** Also empties its cache of results. Gives the extension process's private MB, and how many of them that freed. */
  stopWorker(): Promise<{ processMemory: number; workerMemory: number }>;
  close(): Promise<void>;
}

function watch(): void {
  window.longestTask = 0;
  new PerformanceObserver((list) => {
    window.longestTask = Math.max(window.longestTask, ...list.getEntries().map(({ duration }) => duration));
  }).observe({ type: 'longtask' });
  const timer = setInterval(() => {
    if (!CSS.highlights.get('best-before-expired')?.size) return;
    window.firstHighlight = Date.now();
    clearInterval(timer);
  }, 4);
}

/** The moments at which the active tab's content script starts, and at which its final report is ready. */
function follow(control: Page): Promise<{ started: number; finished: number }> {
  return control.evaluate(async () => {
    const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
    let started = Date.now();
    for (;;) {
      const asked = Date.now();
      const reply = await chrome.tabs.sendMessage(tab?.id ?? 0, { type: 'getReport', args: [] }).catch(() => null);
      if (!reply) started = asked;
      else if ((reply as { value: unknown }).value) return { started, finished: Date.now() };
      await new Promise((resolve) => setTimeout(resolve, Math.min(50, 10 + (asked - started) / 50)));
    }
  });
}

export async function startStopwatch(extension: string): Promise<Stopwatch> {
  const browser = await launchWithExtension(extension, { headless: true, args: [OFFLINE] });
  const { context, cdp, extensionId } = browser;
  const site = await serve();
  const control = await context.newPage();
  await control.goto(`chrome-extension://${extensionId}/manifest.json`);
  await control.waitForTimeout(3 * SETTLE_MS);
  for (const page of context.pages()) if (page !== control) await page.close();

  async function memory(): Promise<number> {
    const { processInfo } = await cdp.send('SystemInfo.getProcessInfo');
    const about = (id: number, file: string): string => readFileSync(`/proc/${id}/${file}`, 'utf8');
    const ours = processInfo.filter(({ id }) => about(id, 'cmdline').includes('--extension-process'));
    return Math.max(...ours.map(({ id }) => Number(/RssAnon:\s*(\d+)/.exec(about(id, 'status'))?.[1]) / 1000));
  }

  return {
    async check(html) {
      const page = await context.newPage();
      await page.goto(site.add('/page', html));
      await page.waitForTimeout(SETTLE_MS);
      await page.evaluate(watch);
      await page.bringToFront();
      const following = follow(control);
      const pressed = Date.now();
      await pressToolbarButton(browser, page);
      const { started, finished } = await following;
      await page.waitForTimeout(SETTLE_MS / 2);
      const [first, longestTask] = await page.evaluate(() => [window.firstHighlight, window.longestTask] as const);
      await page.close();
      const firstHighlight = (first ?? Number.NaN) - pressed;
      return {
        firstHighlight,
        check: finished - started,
        fromPress: finished - pressed,
        longestTask,
      };
    },
    async stopWorker() {
      const processMemory = await memory();
      const session = await context.newCDPSession(control);
      await session.send('ServiceWorker.enable');
      await session.send('ServiceWorker.stopAllWorkers');
      await session.detach();
      await control.waitForTimeout(SETTLE_MS);
      return { processMemory, workerMemory: processMemory - (await memory()) };
    },
    async close() {
      await context.close();
      site.close();
    },
  };
}
