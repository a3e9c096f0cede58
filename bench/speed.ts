// Times the product against the plain build, in Chromium and through the command line. Needs Linux.
import { parseArgs } from 'node:util';
import { markdownTable } from 'markdown-table';
import { progress } from '../training/progress.ts';
import { type Build, buildPlain, buildProduct } from './builds.ts';
import { startStopwatch } from './chromium.ts';
import { timeCommand } from './command.ts';
import { type BenchPage, benchPages } from './pages.ts';

const { values: options } = parseArgs({ options: { quick: { type: 'boolean' } } });
const { warmUp, short, long, huge } = await benchPages();
const pages = options.quick ? [short, long] : [short, long, huge];

const COMPARED = {
  check: 'Chromium: whole check, warm',
  fromPress: 'Chromium: the same, from the button press',
  firstHighlight: 'Chromium: stopped worker to first highlight',
  commandWarm: 'Command line: whole check, warm',
  commandCold: 'Command line: new process to report',
};
type Run = Partial<Record<keyof typeof COMPARED | 'longestTask' | 'workerMemory' | 'processMemory', number>>;

async function measure({ extension, command }: Build, page: BenchPage): Promise<Run[]> {
  // Start-up is lost in the time of the longest page, which is also steady enough to run once.
  const isHuge = page === huge;
  const runs: Run[] = [];
  const stopwatch = await startStopwatch(extension);
  await stopwatch.stopWorker();
  for (let run = 0; run < (isHuge ? 1 : 3); run++) {
    progress(`${extension}: ${page.name}`);
    if (!isHuge) {
      const { firstHighlight, longestTask } = await stopwatch.check(page.html);
      const [commandCold] = await timeCommand(command, [page.html]);
      runs.push({ firstHighlight, longestTask, commandCold });
    }
    await stopwatch.stopWorker();
    await stopwatch.check(warmUp.html);
    const { check, fromPress, longestTask } = await stopwatch.check(page.html);
    const memory = await stopwatch.stopWorker();
    const [, commandWarm] = await timeCommand(command, [warmUp.html, page.html]);
    runs.push({ check, fromPress, longestTask, ...memory, commandWarm });
  }
  await stopwatch.close();
  return runs;
}

function sorted(runs: Run[], name: keyof Run): number[] {
  return runs.flatMap((run) => run[name] ?? []).sort((a, b) => a - b);
}

function versus(ours: Run[], plain: Run[], name: keyof Run): string {
  const [fast, slow] = [ours, plain].map((runs) => sorted(runs, name)).map((times) => times[times.length >> 1]);
  return fast && slow ? `${fast.toFixed(0)} / ${slow.toFixed(0)} ms, **${(slow / fast).toFixed(1)}x**` : '';
}

const product = await buildProduct();
const baseline = await buildPlain([...short.sentences, ...long.sentences]);
const columns = [
  [
    'Ours / baseline',
    ...Object.values(COMPARED),
    'Longest task in the page',
    'Worker memory',
    'Whole extension process',
  ],
];
for (const page of pages) {
  const [ours, plain] = [await measure(product, page), await measure(baseline, page)];
  const longestTask = sorted(ours, 'longestTask').at(-1);
  columns.push([
    `${page.name}, ${page.sentences.length} sentences`,
    ...Object.keys(COMPARED).map((name) => versus(ours, plain, name as keyof Run)),
    longestTask ? `${longestTask} ms` : 'under 50 ms',
    ...(['workerMemory', 'processMemory'] as const).map((name) => `${sorted(ours, name).at(-1)?.toFixed(0)} MB`),
  ]);
}
console.log(markdownTable((columns[0] ?? []).map((_, row) => columns.map((column) => column[row]))));
