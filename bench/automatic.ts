// Times automatic checks, which need no press and so can be driven in Firefox too.
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { findFirefox } from '../scripts/browser.ts';
import { serve } from '../scripts/serve.ts';
import { startStopwatch } from './chromium.ts';
import type { BenchPage } from './pages.ts';
import { hasHighlight, watch, watched } from './watch.ts';

const FIRST_RUN_MS = 3000;
const REST_OF_CHECK_MS = 1000;
/** A saved page's scripts, styles and images would otherwise be fetched from their sites. */
const OWN_FILES_ONLY = { 'content-security-policy': "default-src 'self' 'unsafe-inline' 'unsafe-eval' data:" };

/** A copy of the extension that is granted the benchmark's site at install, and so checks it automatically. */
function granted(extension: string): string {
  const copy = `${extension}-granted`;
  rmSync(copy, { recursive: true, force: true });
  cpSync(extension, copy, { recursive: true });
  const manifest = JSON.parse(readFileSync(`${copy}/manifest.json`, 'utf8'));
  writeFileSync(`${copy}/manifest.json`, JSON.stringify({ ...manifest, host_permissions: ['*://127.0.0.1/*'] }));
  return copy;
}

/** Milliseconds from the parsed page to its first highlight. The worker is stopped before every other page. */
export async function timeAutomatic(
  extension: string,
  pages: readonly BenchPage[],
): Promise<Record<'stopped' | 'running', number[]>> {
  const stopwatch = await startStopwatch(granted(extension));
  const [stopped, running]: [number[], number[]] = [[], []];
  try {
    for (const [index, { html }] of pages.entries()) {
      if (index % 2 === 0) await stopwatch.stopWorker();
      (index % 2 === 0 ? stopped : running).push(await stopwatch.automatic(html));
    }
  } finally {
    await stopwatch.close();
  }
  return { stopped, running };
}

/** The same in Firefox, whose background page can't be stopped from outside. The first-run page has loaded the model. */
export async function timeFirefox(extension: string, pages: readonly BenchPage[]): Promise<number[]> {
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath: findFirefox() });
  const site = await serve();
  const times: number[] = [];
  try {
    await browser.installExtension(granted(extension));
    await sleep(FIRST_RUN_MS);
    for (const { html } of pages) {
      const page = await browser.newPage();
      await page.evaluateOnNewDocument(watch);
      await page.goto(site.add('/page', html, OWN_FILES_ONLY));
      // As in Chromium, a page with no highlight gets no time.
      await page.waitForFunction(hasHighlight, { polling: 100 }).catch(() => {});
      await sleep(REST_OF_CHECK_MS);
      const { firstHighlight, loaded } = await page.evaluate(watched);
      times.push((firstHighlight ?? Number.NaN) - loaded);
      await page.close();
    }
  } finally {
    await browser.close();
    site.close();
  }
  return times;
}
