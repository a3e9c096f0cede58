// `npm run bench:panel`: the side panel and the page with 2,000 findings, in real Chromium. Run it on a quiet machine.
import { setTimeout } from 'node:timers/promises';
import { markdownTable } from 'markdown-table';
import { Harness } from '../test/e2e/harness/index.ts';
import { traceTasks } from './tasks.ts';

const FINDINGS = Number(process.argv[2] ?? 2000);
const DRAG = { moves: 60, everyMs: 16 };
const SETTLE_MS = 500;

/** The sentences repeat, as it isn't the model that is being timed. */
function longPage(): string {
  const claims = (number: number): string[] => [
    `The new terminal is scheduled to open in ${2020 + (number % 6)}.`,
    `A ticket for the ferry currently costs £${2 + (number % 5)}.`,
    `Gate ${1 + (number % 7)} of the dock is closed until Friday.`,
    `The harbour trust will publish report ${1 + (number % 9)} next month.`,
  ];
  const paragraphs = Array.from({ length: FINDINGS }, (_, number) => {
    return `<p>The yard built ${2 + (number % 11)} ships in 1887. ${claims(number >> 2)[number % 4]}</p>`;
  });
  return `<!doctype html><meta name="date" content="2019-03-06"><article>${paragraphs.join('\n')}</article>`;
}

const harness = await Harness.launch();
try {
  const page = await harness.open(longPage());
  const rows: string[][] = [];
  const { cdp } = harness.browser;
  const time = async (name: string, act: () => Promise<unknown>): Promise<void> => {
    await setTimeout(SETTLE_MS);
    let elapsed = 0;
    const [onPage, inExtension] = await traceTasks(cdp, [page, harness.control], async () => {
      const start = performance.now();
      await act();
      elapsed = performance.now() - start;
      await setTimeout(SETTLE_MS);
    });
    const figures = [elapsed, onPage?.longest, onPage?.longestCpu, onPage?.totalCpu, inExtension?.longestCpu];
    rows.push([name, ...[...figures, inExtension?.totalCpu].map((ms = 0) => ms.toFixed(0))]);
  };
  /** Ends with the first frame in which the text of an element meets the condition. */
  const drawn = (selector: string, condition: string): string => `new Promise(function look(resolve) {
    const text = document.querySelector('${selector}')?.textContent ?? '';
    requestAnimationFrame(() => (${condition} ? resolve() : look(resolve)));
  })`;
  const counts = (count: number): string => drawn('h2', `(parseInt(text.replace(',', '')) || 0) === ${count}`);

  await time('Check, with the popup open', async () => {
    await (await harness.press(page)).evaluate(drawn('h2', 'parseInt(text) > 0'));
  });
  const stale: number = await harness.ask(page, 'countHighlighted');
  const popup = await harness.target('popup');
  await time('Open the panel', async () => {
    await popup.evaluate(`document.querySelector('[aria-label="Open beside the page"]').click()`);
    await (await harness.target('panel')).evaluate(counts(stale));
  });
  const panel = await harness.target('panel');
  const press = async (selector: string, then: string): Promise<unknown> =>
    panel.evaluate(`document.querySelector('${selector}').click(); ${then}`);

  await time('Filter by kind', () => press('.kind-filter button:last-child', drawn('h2', 'true')));
  await press('.kind-filter button', '');
  await time('Go to the last highlight', async () => {
    await harness.ask(page, 'step', -1);
    await panel.evaluate(drawn('[aria-current="true"]', 'text'));
  });
  await panel.evaluate('scrollTo(0, 0)');

  const slider = await panel.evaluate(`document.querySelector('[type="range"]').getBoundingClientRect().toJSON()`);
  const mouse = (type: string, share: number): Promise<unknown> => {
    const point = { x: slider.left + slider.width * share, y: slider.top + slider.height / 2 };
    return panel.send('Input.dispatchMouseEvent', { type, ...point, button: 'left', buttons: 1, clickCount: 1 });
  };
  await time(`Drag the timeline for ${DRAG.moves * DRAG.everyMs} ms, until all agree`, async () => {
    await mouse('mousePressed', 0.95);
    for (let move = 1; move <= DRAG.moves; move++) {
      void mouse('mouseMoved', 0.95 * (1 - move / DRAG.moves));
      await setTimeout(DRAG.everyMs);
    }
    await mouse('mouseReleased', 0);
    await panel.evaluate(counts(0));
  });
  await time('Back to today', () => press('.timeline button', counts(stale)));
  await time('Move the day once, until every note is exact', () => harness.ask(page, 'setDay', '2022-06-01'));
  await harness.ask(page, 'setDay', null);
  await panel.evaluate(counts(stale));
  await time('Dismiss', () => press('.finding > .row > button', drawn('.finding.dismissed', 'text')));
  await time('The page adds a paragraph', async () => {
    const before: number = await harness.ask(page, 'countHighlighted');
    const html = '<p>The north pier is closed until Friday.</p>';
    await page.evaluate(`document.querySelector('article').insertAdjacentHTML('beforeend', '${html}')`);
    await panel.evaluate(counts(before + 1));
  });

  const head = ['Elapsed', 'Page: longest task', 'in CPU', 'all CPU', 'Extension: longest in CPU', 'all CPU'];
  console.log(`${stale} findings; milliseconds.\n\n${markdownTable([['', ...head], ...rows])}`);
} finally {
  await harness.close();
}
