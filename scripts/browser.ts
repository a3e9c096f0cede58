// Starts Chromium with the built extension, for `npm start`, the tests and the benchmark.
import { type BrowserContext, type CDPSession, chromium, type Page } from 'playwright-core';
import which from 'which';

const CHROMIUMS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

export function findChromium(): string {
  const chosen = process.env.CHROME_PATH;
  const found = (chosen ? [chosen] : CHROMIUMS).map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  if (found) return found;
  throw new Error(
    `${chosen ? `CHROME_PATH is ${chosen}, which is not a program.` : 'No Chrome or Chromium was found.'} ` +
      'Install one (`sudo apt install chromium`, `brew install --cask google-chrome` or https://www.google.com/chrome/), ' +
      'or set CHROME_PATH to where it is.',
  );
}

export function findFirefox(): string {
  const find = (name: string): string | null => which.sync(name, { nothrow: true });
  const found = process.env.FIREFOX_PATH ?? find('firefox-esr') ?? find('firefox');
  if (!found) throw new Error('Install Firefox (`sudo apt install firefox-esr`), or set FIREFOX_PATH.');
  return found;
}

export interface ExtensionBrowser {
  context: BrowserContext;
  /** A session with the browser as a whole. */
  cdp: CDPSession;
  extensionId: string;
}

type LaunchOptions = NonNullable<Parameters<typeof chromium.launchPersistentContext>[1]>;

/** The profile is a temporary one. */
export async function launchWithExtension(path: string, options: LaunchOptions): Promise<ExtensionBrowser> {
  const context = await chromium.launchPersistentContext('', {
    ...options,
    executablePath: findChromium(),
    ignoreDefaultArgs: ['--disable-extensions', '--disable-back-forward-cache'],
    args: ['--enable-unsafe-extension-debugging', ...(options.args ?? [])],
  });
  try {
    const cdp = await context.browser()?.newBrowserCDPSession();
    if (!cdp) throw new Error('The browser closed as it started.');
    const { id } = await cdp.send('Extensions.loadUnpacked', { path, enableInIncognito: true });
    return { context, cdp, extensionId: id };
  } catch (error) {
    await context.close();
    throw error;
  }
}

/** Presses the toolbar button as a user would: it grants activeTab and opens the popup. */
export async function pressToolbarButton({ cdp, extensionId }: ExtensionBrowser, page: Page): Promise<void> {
  await page.bringToFront();
  const { targetInfos } = await cdp.send('Target.getTargets', { filter: [{ type: 'tab' }] });
  const tab = targetInfos.find(({ url }) => url === page.url());
  if (!tab) throw new Error(`No tab shows ${page.url()}.`);
  await cdp.send('Extensions.triggerAction', { id: extensionId, targetId: tab.targetId });
}
