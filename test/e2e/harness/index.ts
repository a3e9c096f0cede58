// The built extension in a real, headless Chromium that can reach nothing but loopback.
import type { Page } from 'playwright-core';
import type { Browser } from 'webextension-polyfill';
import { type ExtensionBrowser, launchWithExtension, pressToolbarButton } from '../../../scripts/browser.ts';
import { distFolder } from '../../../scripts/paths.ts';
import { type Site, serve } from '../../../scripts/serve.ts';
import type { HighlightKind } from '../../../src/extension/content/highlights/styles.ts';
import { PAGES } from '../../../src/extension/pages.ts';
import type { TabState } from '../../../src/extension/state.ts';
import { type Code, problemIn, Target } from './target.ts';
import { until } from './until.ts';

export { until };

declare const chrome: Browser & { developerPrivate: { addHostPermission(id: string, host: string): Promise<void> } };

const OFFLINE = '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost';

/** The text of each range in one of our CSS highlights. */
export function highlighted(page: Page, kind: HighlightKind = 'expired'): Promise<string[]> {
  const read = (name: string) => [...(CSS.highlights.get(name) ?? [])].map((range) => `${range}`.replace(/\s+/g, ' '));
  return page.evaluate(read, `best-before-${kind}`);
}

export class Harness {
  /** Uncaught exceptions and console errors from the extension's code. */
  readonly errors: string[] = [];
  readonly browser: ExtensionBrowser;
  readonly site: Site;
  /** A page of the extension with no script of its own, from which to call `chrome.*`. */
  control!: Page;
  #tabIds = new WeakMap<Page, number>();
  #served = 0;

  constructor(browser: ExtensionBrowser, site: Site) {
    this.browser = browser;
    this.site = site;
  }

  static async launch(path = distFolder('chrome')) {
    const options = { headless: true, viewport: null, colorScheme: null, args: [OFFLINE, '--window-size=1280,900'] };
    const harness = new Harness(await launchWithExtension(path, options), await serve());
    const { context } = harness.browser;
    const isWelcome = (page: Page) => page.url() === harness.url('welcome');
    const welcome = await until(() => context.pages().find(isWelcome), 'the first-run page');
    await harness.openControl();
    await welcome.close();
    return harness;
  }

  async openControl() {
    this.control = await this.browser.context.newPage();
    await this.control.goto(`chrome-extension://${this.browser.extensionId}/manifest.json`);
  }

  url(name: keyof typeof PAGES) {
    return `chrome-extension://${this.browser.extensionId}/${PAGES[name]}`;
  }

  /** Opens an address in a new tab. */
  async visit(url: string): Promise<Page> {
    const page = await this.browser.context.newPage();
    const session = await this.browser.context.newCDPSession(page);
    for (const method of ['Runtime.exceptionThrown', 'Runtime.consoleAPICalled'] as const) {
      session.on(method, (params) => {
        const problem = problemIn(method, params);
        if (problem?.source.includes('chrome-extension://')) this.errors.push(problem.text);
      });
    }
    await session.send('Runtime.enable');
    await page.goto(url);
    return page;
  }

  /** Serves the HTML at an address of its own and opens it. */
  open(html: string | Uint8Array, headers?: Record<string, string>): Promise<Page> {
    return this.visit(this.site.add(`/page-${++this.#served}`, html, headers));
  }

  /** Presses the toolbar button, and gives the popup. */
  async press(page: Page): Promise<Target> {
    await this.tabId(page);
    for (const { targetId } of await this.#targets('popup'))
      await this.#attach(targetId).then(
        (old) => old.close(),
        () => {},
      );
    await pressToolbarButton(this.browser, page);
    return this.target('popup');
  }

  /** Presses the toolbar button, waits for the result and closes the popup. */
  async check(page: Page): Promise<TabState> {
    const popup = await this.press(page);
    const state = await this.finished(page);
    await popup.close();
    return state;
  }

  /** Waits for the popup or the side panel to open. */
  async target(name: 'popup' | 'panel'): Promise<Target> {
    const { targetId } = await until(async () => (await this.#targets(name))[0], `the ${name}`);
    const target = await this.#attach(targetId);
    const isLoaded = () => location.protocol === 'chrome-extension:' && document.readyState === 'complete';
    await until(() => target.evaluate(isLoaded).catch(() => false), `the ${name} to load`);
    return target;
  }

  async tabId(page: Page): Promise<number> {
    const known = this.#tabIds.get(page);
    if (known !== undefined) return known;
    await page.bringToFront();
    const [tab] = await this.control.evaluate(() => chrome.tabs.query({ active: true, currentWindow: true }));
    if (tab?.id === undefined) throw new Error('No tab is in front.');
    this.#tabIds.set(page, tab.id);
    return tab.id;
  }

  /** Sends one of `TabMessages` to the page's content script. */
  async ask<Value>(page: Page, type: string, ...args: unknown[]): Promise<Value> {
    const send = ([tabId, message]: [number, unknown]) =>
      chrome.tabs.sendMessage<unknown, { value: Value } | { error: string }>(tabId, message);
    const reply = await this.control.evaluate(send, [await this.tabId(page), { type, args }] as [number, unknown]);
    if ('error' in reply) throw new Error(reply.error);
    return reply.value;
  }

  /** Waits until the tab's state meets the condition, and gives it. */
  state(page: Page, condition = (_: TabState): unknown => true): Promise<TabState> {
    return until(async () => {
      const state = await this.ask<TabState>(page, 'getState').catch(() => null);
      return state && condition(state) ? state : null;
    }, `a state with ${condition}`);
  }

  finished(page: Page): Promise<TabState> {
    return this.state(page, ({ status }) => status !== 'idle' && status !== 'checking');
  }

  async badge(page: Page): Promise<string> {
    return this.control.evaluate((tabId) => chrome.action.getBadgeText({ tabId }), await this.tabId(page));
  }

  /** Answers the browser's prompt in advance, so that the next `permissions.request` for the pattern succeeds. */
  async allow(pattern: string) {
    const settings = await this.visit('chrome://extensions');
    const add = ({ id, host }: { id: string; host: string }) => chrome.developerPrivate.addHostPermission(id, host);
    await settings.evaluate(add, { id: this.browser.extensionId, host: pattern });
    await settings.close();
  }

  /** Runs a function in the service worker, starting it if need be. The errors that it has logged are collected. */
  async inWorker(code: Code, argument?: unknown) {
    await this.control.evaluate(() => chrome.runtime.sendMessage({ type: 'isAutomatic', args: [] }));
    const { targetInfos } = await this.browser.cdp.send('Target.getTargets');
    const worker = await this.#attach(targetInfos.find(({ type }) => type === 'service_worker')?.targetId ?? '');
    const result = await worker.evaluate(code, argument);
    await worker.send('Runtime.discardConsoleEntries');
    await worker.detach();
    return result;
  }

  /** Runs a function with one JSON argument in the world of the page's content script. The tab must be ours. */
  async inContentScript(page: Page, code: Code, argument: unknown = null) {
    const injection = `target: { tabId: ${await this.tabId(page)} }, func: ${code}, args: [${JSON.stringify(argument)}]`;
    const [{ result }] = await this.control.evaluate<[{ result: unknown }]>(
      `chrome.scripting.executeScript({ ${injection} })`,
    );
    return result;
  }

  async stopWorker() {
    const session = await this.browser.context.newCDPSession(this.control);
    await session.send('ServiceWorker.enable');
    await session.send('ServiceWorker.stopAllWorkers');
    await session.detach();
  }

  /** Closes the tabs that a test opened and empties storage. */
  async reset() {
    for (const page of this.browser.context.pages()) if (page !== this.control) await page.close();
    await this.inWorker(() => chrome.storage.local.clear());
  }

  async close() {
    await this.browser.context.close();
    this.site.close();
  }

  async #targets(name: keyof typeof PAGES) {
    const { targetInfos } = await this.browser.cdp.send('Target.getTargets');
    return targetInfos.filter(({ url }) => url.startsWith(this.url(name)));
  }

  #attach(targetId: string) {
    return Target.attach(this.browser.cdp, targetId, this.errors);
  }
}
