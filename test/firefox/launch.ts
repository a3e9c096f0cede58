// The built add-on in real Firefox. WebDriver reaches web pages and the browser's own window, but not an add-on's pages,
// so a copy of the add-on gets `remote.js`, which works those for a web page. The copy is given 127.0.0.1 at install.
import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { findFirefox } from '../../scripts/browser.ts';
import { distFolder } from '../../scripts/paths.ts';
import { serve } from '../../scripts/serve.ts';
import { PAGES } from '../../src/extension/pages.ts';
import { until } from '../e2e/harness/index.ts';
import { PATIENTLY } from '../e2e/harness/shared.ts';

async function copyAddOn() {
  const copy = await mkdtemp(join(tmpdir(), 'best-before-'));
  await cp(distFolder('firefox'), copy, { recursive: true });
  await cp(new URL('fixtures', import.meta.url), copy, { recursive: true });
  const manifest = JSON.parse(await readFile(join(copy, 'manifest.json'), 'utf8'));
  manifest.host_permissions = ['*://127.0.0.1/*'];
  manifest.content_scripts = [{ matches: ['*://127.0.0.1/remote'], js: ['relay.js'] }];
  manifest.background.scripts.push('remote.js');
  await writeFile(join(copy, 'manifest.json'), JSON.stringify(manifest));
  return copy;
}

export async function launchFirefox() {
  const executablePath = findFirefox();
  const [copy, site] = [await copyAddOn(), await serve()];
  const args = ['--remote-allow-system-access'];
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath, args, timeout: PATIENTLY.timeout });
  const tabs = (await browser.pages()).length;
  await browser.installExtension(copy);
  await until(async () => (await browser.pages()).length > tabs, 'the first-run page');

  async function open(url: string) {
    const page = await browser.newPage();
    await page.goto(url);
    await page.bringToFront();
    return page;
  }

  /** Runs a script in the browser's own window, where the toolbar is. */
  async function inWindow(expression: string) {
    const { result: tree } = await browser.connection.send('browsingContext.getTree', { 'moz:scope': 'chrome' });
    const target = { context: tree.contexts[0].context };
    const { result } = await browser.connection.send('script.evaluate', { expression, target, awaitPromise: true });
    if (result.type === 'exception') throw new Error(result.exceptionDetails.text);
    return result.result.value;
  }

  const remote = await open(site.add('/remote', '<!doctype html><title>Remote</title>'));
  const call = (...order) =>
    remote.evaluate(
      (order) =>
        new Promise((resolve, reject) => {
          const settle = (answer) => (answer?.message ? reject(new Error(answer.message)) : resolve(answer));
          addEventListener('answer', ({ detail }) => settle(JSON.parse(detail)), { once: true });
          dispatchEvent(new CustomEvent('order', { detail: JSON.stringify(order) }));
        }),
      order,
    );

  return {
    site,
    open,
    inWindow,
    badge: () => call('badge'),
    /** As a user does: it grants the tab and opens the popup. */
    press: () => inWindow(`document.querySelector('toolbar .webextension-browser-action').click()`),
    /** One of the add-on's pages. An action waits until it is open and has the element. */
    view(name: keyof typeof PAGES) {
      const act = (action, selector, value) =>
        until(() => call(action, PAGES[name], selector, value), `${action} ${selector}`);
      return {
        text: async (selector = 'body') => (await call('text', PAGES[name], selector)) ?? '',
        click: (selector: string, text = '') => act('click', selector, text),
        set: (selector: string, value: string) => act('set', selector, value),
        openFile: (file: { name: string; text: string }) => act('openFile', '[type="file"]', file),
        close: () => act('close', 'body', null),
      };
    },
    async close() {
      await browser.close();
      site.close();
      await rm(copy, { recursive: true });
    },
  };
}

export type Firefox = Awaited<ReturnType<typeof launchFirefox>>;
