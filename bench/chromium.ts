// Times checks in real Chromium.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import type { Browser } from 'webextension-polyfill';
import { launchWithExtension, pressToolbarButton } from '../scripts/browser.ts';
import { serve } from '../scripts/serve.ts';
import { hasHighlight, type Watched, watch, watched } from './watch.ts';

declare const chrome: Browser;

const OFFLINE = '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1';
/** Time for the browser to finish what came before, so that it isn't counted. */
const SETTLE_MS = 600;
const PATIENCE = { timeout: 20_000, polling: 100 };

export interface WarmCheck extends Watched {
  /** From the start of the content script, so without the time that the browser takes to open the popup. */
  check: number;
  fromPress: number;
}

export interface ColdCheck extends Watched {
  toHighlight: number;
  /** When each stage was reached, from the press. */
  timeline: Record<string, number>;
}

export interface Stopwatch {
  warm(html: string): Promise<WarmCheck>;
  /** Stops the worker first, which also empties its cache. */
  cold(html: string, until: 'finished' | 'first highlight'): Promise<ColdCheck>;
  /** From the parsed page to its first highlight, on a site that is checked without a press. */
  automatic(html: string): Promise<number>;
  stopWorker(): Promise<void>;
  /** The private MB of the extension's whole process. */
  memory(): Promise<number>;
  close(): Promise<void>;
}

/** The moments at which the active tab's content script starts, and at which its final report is ready. */
function follow(control: Page): Promise<{ started: number; finished: number }> {
  return control.evaluate(async (timeout) => {
    const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
    let started = Date.now();
    for (const limit = started + timeout; Date.now() < limit; ) {
      const asked = Date.now();
      const reply = await chrome.tabs.sendMessage(tab?.id ?? 0, { type: 'getReport', args: [] }).catch(() => null);
      if (!reply) started = asked;
      else if ((reply as { value: unknown }).value) return { started, finished: Date.now() };
      await new Promise((resolve) => setTimeout(resolve, Math.min(50, 10 + (asked - started) / 50)));
    }
    throw new Error('The check did not finish.');
  }, 10 * PATIENCE.timeout);
}

/** A page on which nothing is highlighted gets no time, and the run goes on. */
async function highlightOn(page: Page): Promise<void> {
  await page.waitForFunction(hasHighlight, null, PATIENCE).catch((error: Error) => console.warn(error.message));
}

/** When the popup or the worker that this runs in was made, and when it set each of its marks. */
function marksOf(name: string): Record<string, number> {
  const [popup] = name === 'Popup' ? chrome.extension.getViews({ type: 'popup' }) : [];
  const clock = popup?.performance ?? performance;
  const marks = [{ name: `${name} created`, startTime: 0 }, ...clock.getEntriesByType('mark')];
  return Object.fromEntries(marks.reverse().map((mark) => [mark.name, clock.timeOrigin + mark.startTime]));
}

export async function startStopwatch(extension: string): Promise<Stopwatch> {
  const browser = await launchWithExtension(extension, { headless: true, args: [OFFLINE] });
  const { context, cdp, extensionId } = browser;
  const site = await serve();
  const control = await context.newPage();
  await control.goto(`chrome-extension://${extensionId}/manifest.json`);
  await sleep(3 * SETTLE_MS);
  for (const page of context.pages()) if (page !== control) await page.close();
  const workers = await context.newCDPSession(control);
  await workers.send('ServiceWorker.enable');

  async function open(html: string): Promise<Page> {
    const page = await context.newPage();
    await page.goto(site.add('/page', html));
    await page.bringToFront();
    await sleep(SETTLE_MS);
    await page.evaluate(watch);
    return page;
  }

  async function finish(page: Page): Promise<Watched> {
    // The browser reports a long task only after it, and styles highlights in its next frame.
    await sleep(SETTLE_MS / 4);
    return page.evaluate(watched).finally(() => page.close());
  }

  const stopWorker = async (): Promise<void> => void (await workers.send('ServiceWorker.stopAllWorkers'));

  return {
    stopWorker,
    async warm(html) {
      const page = await open(html);
      const following = follow(control);
      const pressed = Date.now();
      await pressToolbarButton(browser, page);
      const { started, finished } = await following;
      return { ...(await finish(page)), check: finished - started, fromPress: finished - pressed };
    },
    async cold(html, until) {
      await stopWorker();
      const page = await open(html);
      const pressed = Date.now();
      await pressToolbarButton(browser, page);
      await highlightOn(page);
      const end = until === 'finished' && { 'Last verdict': (await follow(control)).finished };
      const popup = await control.evaluate(marksOf, 'Popup');
      const worker = await context.serviceWorkers().at(-1)?.evaluate(marksOf, 'Worker');
      const seen = await finish(page);
      const highlighted = seen.firstHighlight ?? Number.NaN;
      const moments = Object.entries({ ...popup, ...worker, 'First highlight': highlighted, ...end });
      const timeline = Object.fromEntries(moments.map(([name, moment]) => [name, moment - pressed]));
      return { ...seen, toHighlight: highlighted - pressed, timeline };
    },
    async automatic(html) {
      const page = await context.newPage();
      await page.addInitScript(watch);
      await page.goto(site.add('/page', html));
      await highlightOn(page);
      await follow(control);
      const { firstHighlight, loaded } = await finish(page);
      return (firstHighlight ?? Number.NaN) - loaded;
    },
    async memory() {
      const { processInfo } = await cdp.send('SystemInfo.getProcessInfo');
      const about = (id: number, file: string): string => readFileSync(`/proc/${id}/${file}`, 'utf8');
      const ours = processInfo.filter(({ id }) => about(id, 'cmdline').includes('--extension-process'));
      return Math.max(...ours.map(({ id }) => Number(/RssAnon:\s*(\d+)/.exec(about(id, 'status'))?.[1]) / 1000));
    },
    async close() {
      await context.close();
      site.close();
    },
  };
}
