// `npm run bench:draft`: the draft page with 5,000 words, in real Chromium. Run it on a quiet machine.
import { setTimeout } from 'node:timers/promises';
import { markdownTable } from 'markdown-table';
import { Harness } from '../test/e2e/harness/index.ts';
import { traceTasks } from './tasks.ts';

const WORDS = Number(process.argv[2] ?? 5000);
const TYPED = 'The quay was built of granite. ';
const KEY_GAP_MS = 120;
const SETTLE_MS = 700;
const CHECKED = '[aria-label="Results"][aria-busy="false"] .tally';

/** No two sentences are alike, so each goes to the model. Half have a date to reword or a fact to re-check. */
function story(): string {
  const paragraph = (number: number): string =>
    `The yard at berth ${number} closed last year, after its owners had failed to find a buyer for the slipway. ` +
    `It had built ${number + 2} ships in the nineteenth century, most of them for the coastal trade in coal and slate. ` +
    `A museum with ${number + 3} rooms is scheduled to open on the site in 2021. ` +
    `The first ${number + 4} cottages in the street behind it were made from the timbers of a wreck.`;
  const count = Math.ceil(WORDS / paragraph(1).split(' ').length);
  return Array.from({ length: count }, (_, index) => paragraph(index + 1)).join('\n\n');
}

const harness = await Harness.launch();
try {
  const page = await harness.visit(harness.url('draft'));
  const rows: string[][] = [];
  const time = async (name: string, act: () => Promise<unknown>, times = 1): Promise<void> => {
    await setTimeout(SETTLE_MS);
    let elapsed = 0;
    const [tasks] = await traceTasks(harness.browser.cdp, [page], async () => {
      const start = performance.now();
      const own = await act();
      elapsed = typeof own === 'number' ? own : performance.now() - start;
    });
    const figures = [elapsed, tasks?.longest, tasks?.longestCpu, (tasks?.totalCpu ?? 0) / times];
    rows.push([name, ...figures.map((ms = 0) => ms.toFixed(0))]);
  };
  /** Runs a script, and ends with the first frame in which the checklist is current again. */
  const untilChecked = (script = ''): Promise<unknown> =>
    page.evaluate(`${script}; new Promise(function look(resolve) {
      requestAnimationFrame(() => (document.querySelector('${CHECKED}') ? resolve() : look(resolve)));
    })`);
  const press = (name: string): string =>
    `[...document.querySelectorAll('button')].find((button) => button.textContent === '${name}').click()`;

  await page.getByLabel('Written on').fill('6 March 2019');
  await page.keyboard.press('Enter');
  await harness.stopWorker();
  const file = { name: 'story.txt', mimeType: 'text/plain', buffer: Buffer.from(story()) };
  await time('Open a file, with the worker stopped', async () => {
    await page.locator('[type="file"]').setInputFiles(file);
    await untilChecked();
  });
  await time('Reload the page', () => page.reload().then(() => untilChecked()));

  await page.locator('.cm-content').press('Control+Home');
  await page.evaluate(`window.lags = []; addEventListener('keydown', ({ timeStamp }) =>
    requestAnimationFrame(() => setTimeout(() => lags.push(performance.now() - timeStamp))), true)`);
  const type = async (): Promise<unknown> => {
    await page.keyboard.type(TYPED, { delay: KEY_GAP_MS });
    return page.evaluate('lags.sort((a, b) => a - b)[lags.length >> 1]');
  };
  await time('A keystroke, to its frame (median)', type, TYPED.length);
  await untilChecked();
  await time('The last keystroke, to the new lists', () => page.keyboard.press('A').then(() => untilChecked()));
  await page.keyboard.press('Backspace');
  await untilChecked();
  await time('Mark checked', () => untilChecked(press('Mark checked')));
  await time('Accept all, to the new lists', () => untilChecked(press('Accept all')));

  const head = ['Milliseconds', 'Elapsed', 'Longest task', 'Longest task, CPU', 'Page CPU'];
  console.log(markdownTable([head, ...rows], { align: ['l', 'r', 'r', 'r', 'r'] }));
} finally {
  await harness.close();
}
