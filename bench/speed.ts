// Times the product against the plain build. docs/speed.md gives the method. Needs Linux.
import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { markdownTable } from 'markdown-table';
import { BROWSERS } from '../scripts/paths.ts';
import { lazy } from '../src/lazy.ts';
import { timeAutomatic, timeFirefox } from './automatic.ts';
import { buildProduct, plainBuilder, type Target } from './builds.ts';
import { timeCommand } from './command.ts';
import { lengthOf, longPages, mixedPages, newsStories, predictionsFor } from './pages.ts';
import { type PageSet, type Presses, timePresses } from './presses.ts';

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { 'no-baseline': { type: 'boolean' }, quick: { type: 'boolean' } },
});
const COUNTS = options.quick ? { news: 2, long: 1, mixed: 1, short: 2 } : { news: 10, long: 3, mixed: 6, short: 4 };

const news = lazy(() => newsStories(COUNTS.news));
const long = lazy(() => longPages(COUNTS.long));
const mixed = lazy(() => mixedPages(COUNTS.mixed));
const fewStories = async () => (await news()).slice(0, COUNTS.short);

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

function median(values: number[]): number {
  const sorted = values.filter(Number.isFinite).sort((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] ?? Number.NaN) + (sorted[sorted.length >> 1] ?? Number.NaN)) / 2;
}

const ms = (time: number): string => time.toFixed(time < 20 ? 2 : 0);

/** The median times, and the median of the pages' own ratios with their range. */
function versus(ours: number[], plain: number[] = []): string {
  if (plain.length === 0) return `${ms(median(ours))} ms`;
  const ratios = ours.map((time, index) => (plain[index] ?? Number.NaN) / time).filter(Number.isFinite);
  const range = ratios.length > 1 ? ` (${Math.min(...ratios).toFixed(1)} to ${Math.max(...ratios).toFixed(1)})` : '';
  return `${ms(median(ours))} / ${ms(median(plain))} ms, **${median(ratios).toFixed(1)}x**${range}`;
}

/** Times the product and then, unless it is skipped, the baseline. */
async function both<Times>(
  target: Target,
  pages: Parameters<typeof predictionsFor>[0],
  time: (folder: string) => Promise<Times>,
): Promise<[Times, Times?]> {
  const ours = await time(await buildProduct(target));
  if (options['no-baseline']) return [ours];
  return [ours, await time(await plainBuilder(await predictionsFor(pages))(target))];
}

function timeline({ cold }: Presses): string[][] {
  const stages = [...new Set(cold.flatMap((check) => Object.keys(check.timeline)))];
  const times = stages.map((stage) => [stage, median(cold.flatMap((check) => check.timeline[stage] ?? []))] as const);
  const rows = times.sort((a, b) => a[1] - b[1]).map(([stage, time]) => [stage, time.toFixed(0)]);
  return [['A news story, with the worker stopped', 'ms from the press'], ...rows];
}

type Table = string[][];

const PARTS: Record<string, () => Promise<Table[]>> = {
  async chromium() {
    const pages = { news: await news(), long: await long() };
    const [ours, plain] = await both('chrome', [...pages.news, ...pages.long], (folder) => timePresses(folder, pages));
    const sets: PageSet[] = ['news', 'long'];
    const row = (name: string, cell: (set: PageSet) => string): string[] => [name, ...sets.map(cell)];
    const compare = (name: string, pick: (presses: Presses) => number[]): string[] =>
      row(name, (set) => versus(pick(ours[set]), plain && pick(plain[set])));
    const checks = (set: PageSet) => [...ours[set].cold, ...ours[set].warm];
    const table = [
      row('Ours / baseline', (set) => `${pages[set].length} ${set === 'news' ? 'news stories' : 'long pages'}`),
      row('Sentences', (set) => pages[set].map(lengthOf).join(', ')),
      compare('Whole check, warm', ({ warm }) => warm.map(({ check }) => check)),
      compare('The same, from the press', ({ warm }) => warm.map(({ fromPress }) => fromPress)),
      compare('Stopped worker to first highlight', ({ cold }) => cold.map(({ toHighlight }) => toHighlight)),
      row('Early highlights taken back', (set) => {
        const finished = set === 'news' ? checks(set) : ours[set].warm;
        const [taken, early] = [sum(finished.map((c) => c.takenBack)), sum(finished.map((c) => c.early))];
        return `${taken} of ${early}, ${((100 * taken) / Math.max(1, early)).toFixed(1)}%`;
      }),
      row('Longest task in the page', (set) => {
        const longest = Math.max(...checks(set).map(({ longestTask }) => longestTask));
        return longest ? `${longest} ms` : 'under 50 ms';
      }),
      row('Whole extension process', (set) => {
        const { memory } = ours[set];
        return `${median(memory).toFixed(0)} MB, at most ${Math.max(...memory).toFixed(0)}`;
      }),
    ];
    return [table, timeline(ours.news)];
  },

  async command() {
    const pages = await mixed();
    const [ours, plain] = await both('cli', pages, (folder) => timeCommand(folder, pages));
    return [
      [
        ['Command line', 'Ours / baseline'],
        [
          `A sentence, start-up aside (${ours.sentences} on ${pages.length - 1} pages)`,
          versus([ours.perSentence], plain && [plain.perSentence]),
        ],
        ['New process to the report on a news story', versus([ours.startUp], plain && [plain.startUp])],
      ],
    ];
  },

  async zips() {
    const rows = [['Store zip', 'MB']];
    for (const browser of BROWSERS) {
      const folder = await buildProduct(browser);
      const flags = ['--source-dir', folder, '--artifacts-dir', `${folder}-zip`, '--overwrite-dest'];
      execFileSync('npx', ['web-ext', 'build', ...flags, '--filename', 'store.zip']);
      rows.push([browser, (statSync(`${folder}-zip/store.zip`).size / 1e6).toFixed(2)]);
    }
    return [rows];
  },

  async automatic() {
    const { stopped, running } = await timeAutomatic(await buildProduct('chrome'), await fewStories());
    return [
      [
        ['Automatic check in Chromium', 'Parsed page to first highlight'],
        ['Worker stopped', versus(stopped)],
        ['Worker running', versus(running)],
      ],
    ];
  },

  async firefox() {
    const times = await timeFirefox(await buildProduct('firefox'), await fewStories());
    return [
      [
        ['Automatic check in Firefox', 'Parsed page to first highlight'],
        ['Background page running', versus(times)],
      ],
    ];
  },
};

const names = positionals.length > 0 ? positionals : ['chromium', 'command', 'zips'];
const parts = names.map((name) => {
  const part = PARTS[name];
  if (!part) throw new Error(`There is no part named ${name}. The parts are ${Object.keys(PARTS).join(', ')}.`);
  return part;
});
for (const part of parts) for (const table of await part()) console.log(`${markdownTable(table)}\n`);
