// Opens a browser with the built extension, on the sample article.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { launchWithExtension, pressToolbarButton } from './browser.ts';
import { distFolder, ROOT } from './paths.ts';
import { serve } from './serve.ts';

async function start(): Promise<void> {
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    throw new Error('There is no display to open a browser on. Run this on a desktop, or under `xvfb-run`.');
  }
  const browser = await launchWithExtension(distFolder('chrome'), {
    headless: false,
    viewport: null,
    colorScheme: null,
    // Chromium's sandbox won't start as root.
    chromiumSandbox: process.getuid?.() !== 0,
  });
  const { context } = browser;
  const site = await serve();
  context.on('close', site.close);

  // The first-run page would take the focus, and so close the popup.
  const isWelcome = (page: { url(): string }): boolean => page.url().startsWith('chrome-extension:');
  if (!context.pages().some(isWelcome)) await context.waitForEvent('page');
  const page = context.pages()[0] ?? (await context.newPage());
  await page.goto(site.add('/harbour-bridge', await readFile(join(ROOT, 'assets/sample/article.html'))));
  await pressToolbarButton(browser, page);
  console.log(`Best Before is checking ${page.url()}. Its button is in the toolbar's Extensions menu.`);
  console.log('Close the browser, or press Ctrl+C, to stop.');
}

await start().catch((error: Error) => {
  console.error(error.message);
  process.exit(1);
});
