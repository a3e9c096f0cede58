// `npm run screenshots` redraws docs/images from the built extension and our own sample article.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { ROOT } from '../../scripts/paths.ts';
import { Harness, until } from './harness/index.ts';
import { card, pointIn } from './harness/on-page.ts';
import { Target } from './harness/target.ts';

const IMAGES = join(ROOT, 'docs/images');
const SCALE = 1.5;
const DRAFT = `Crack closes harbour bridge

Engineers closed Wexcombe’s harbour bridge last Tuesday, after finding a crack in one of its girders. The crossing was designed by Ada Thorne and opened in 1911. It was repainted last year.

Mayor Ann Lee, 54, thanked the engineers who found the fault. A ticket for the ferry costs £2.

A new footbridge is scheduled to open in 2021.`;

async function dataUrl(path: string, type: string) {
  return `data:${type};base64,${await readFile(join(ROOT, path), 'base64')}`;
}

/** The article borrows our typefaces, so that the pictures don't depend on those of the machine. */
async function sampleArticle() {
  const face = async (family: string, name: string) => {
    const file = `node_modules/@fontsource-variable/${name}/files/${name}-latin-wght-normal.woff2`;
    return `@font-face { font-family: ${family}; font-weight: 300 800; src: url(${await dataUrl(file, 'font/woff2')}) }`;
  };
  const style = `<style>${await face('Georgia', 'newsreader')} ${await face('Sans', 'figtree')}
    nav, .byline { font-family: Sans }</style></head>`;
  return (await readFile(join(ROOT, 'assets/sample/article.html'), 'utf8')).replace('</head>', style);
}

async function resize(view: Page | Target, width: number, height: number) {
  const session = view instanceof Target ? view : await view.context().newCDPSession(view);
  await session.send('Emulation.setDeviceMetricsOverride', { width, height, deviceScaleFactor: SCALE, mobile: false });
  return async (): Promise<string> => {
    await view.evaluate(() => document.fonts.ready.then(() => new Promise(requestAnimationFrame)));
    return (await session.send('Page.captureScreenshot')).data;
  };
}

const save = (name: string, png: string) => writeFile(join(IMAGES, `${name}.png`), png, 'base64');
const shows = (view: Target, text: string) => until(async () => (await view.text()).includes(text), text);

/** The browser's own frame can't be captured, so the parts are laid side by side on a page. */
async function sideBySide(harness: Harness, pngs: string[], width: number, height: number) {
  const images = pngs.map((png) => `<img height="${height}" src="data:image/png;base64,${png}">`).join('');
  const page = await harness.open(
    `<body style="margin: 0; padding: 1px; display: flex; gap: 1px; background: #cfc7b8">${images}`,
  );
  return (await resize(page, Math.round(width) + pngs.length + 1, height + 2))();
}

async function reading(harness: Harness) {
  const page = await harness.open(await sampleArticle());
  const popup = await harness.press(page);
  await shows(popup, 'probably out of date');
  await popup.click('[aria-label="Open beside the page"]');
  const panel = await harness.target('panel');
  await shows(panel, 'Shelf life');
  // While the panel is still sliding open, a capture of it comes out tiled.
  await page.waitForTimeout(2000);
  const [shootPage, shootPanel] = [await resize(page, 800, 830), await resize(panel, 400, 830)];
  const hero = [await shootPage(), await shootPanel()];

  await page.emulateMedia({ colorScheme: 'dark' });
  await panel.setTheme('dark');
  await panel.evaluate(() => document.querySelector('[type="range"]').focus());
  for (const key of ['Home', 'ArrowRight', 'ArrowRight'] as const) await panel.press(key);
  await shows(panel, 'Not expired');
  await harness.state(page, ({ chosenDay }) => chosenDay > '2019-03-09');
  const timeline = [await shootPage(), await shootPanel()];
  await panel.click('button', 'Back to today');
  await panel.close();

  await page.emulateMedia({ colorScheme: 'light' });
  // With a margin for the card.
  await page.addStyleTag({ content: 'body { max-width: 540px; margin-left: 8px }' });
  const shootCard = await resize(page, 900, 560);
  await page.mouse.move(...(await pointIn(page, 0)));
  await card(page).waitFor();
  const pointed = await shootCard();
  const again = await harness.press(page);
  await shows(again, 'probably out of date');
  // A popup sets its own size.
  const size = await again.evaluate(() =>
    document.fonts.ready.then(() => ({ width: innerWidth, height: innerHeight })),
  );
  const listed = await again.send('Page.captureScreenshot', { clip: { x: 0, y: 0, ...size, scale: SCALE } });

  await save('hero', await sideBySide(harness, hero, 1200, 830));
  await save('timeline', await sideBySide(harness, timeline, 1200, 830));
  await save('popup', await sideBySide(harness, [pointed, listed.data], 900 + (size.width * 560) / size.height, 560));
}

async function writing(harness: Harness) {
  const page = await harness.visit(harness.url('draft'));
  const shoot = await resize(page, 1200, 860);
  await page.getByRole('textbox', { name: 'Draft' }).fill(DRAFT);
  await page.getByLabel('Written on').fill('6 March 2019');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Accept all' }).waitFor();
  await save('draft', await shoot());
}

await mkdir(IMAGES, { recursive: true });
const harness = await Harness.launch();
try {
  await reading(harness);
  await writing(harness);
} finally {
  await harness.close();
}
