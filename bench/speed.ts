// Times the product against the plain build, in Chromium and through the command line. Needs Linux.
import { execFileSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { markdownTable } from 'markdown-table';
import { progress } from '../training/papers/progress.ts';
import { type Build, buildPlain, buildProduct } from './builds.ts';
import { startStopwatch, type Timings } from './chromium.ts';
import { type BenchPage, benchPages } from './pages.ts';

const { values: options } = parseArgs({ options: { quick: { type: 'boolean' } } });
const { warmUp, short, long, huge } = await benchPages();
const pages = options.quick ? [short, long] : [short, long, huge];

type Figures = Record<'warm' | 'cold' | 'command' | 'longestTask' | 'memory', number>;

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

function timeCommand(command: string, { html }: BenchPage): number {
  const started = performance.now();
  execFileSync('node', [command, 'check', '--input', 'jsonl', '--format', 'jsonl', '--jobs', '1', '-'], {
    input: JSON.stringify({ id: 'page', html }),
    stdio: ['pipe', 'ignore', 'inherit'],
  });
  return performance.now() - started;
}

async function measure({ extension, command }: Build, page: BenchPage): Promise<Figures> {
  const runs = page === huge ? 1 : page === long ? 3 : 5;
  const [cold, warm]: [Timings[], Timings[]] = [[], []];
  const stopwatch = await startStopwatch(extension);
  for (let run = 0; run < runs; run++) {
    progress(`${extension}: ${page.name}`);
    await stopwatch.stopWorker();
    if (page !== huge) cold.push(await stopwatch.check(page.html));
    await stopwatch.stopWorker();
    await stopwatch.check(warmUp.html);
    warm.push(await stopwatch.check(page.html));
  }
  await stopwatch.close();
  return {
    warm: median(warm.map(({ whole }) => whole)),
    cold: median(cold.map(({ firstHighlight }) => firstHighlight)),
    command: median(warm.map(() => timeCommand(command, page))),
    longestTask: Math.max(...[...cold, ...warm].map(({ longestTask }) => longestTask)),
    memory: Math.max(...warm.map(({ memory }) => memory)),
  };
}

const product = await buildProduct();
const plain = await buildPlain([...short.sentences, ...long.sentences]);
const rows = [
  ['Page', 'Sentences', 'Whole check, warm', 'First highlight, cold', 'Command line', 'Longest task', 'Memory'],
];
for (const page of pages) {
  const [ours, theirs] = [await measure(product, page), await measure(plain, page)];
  const versus = (name: keyof Figures): string =>
    ours[name]
      ? `${ours[name].toFixed(0)} / ${theirs[name].toFixed(0)} ms (${(theirs[name] / ours[name]).toFixed(1)}x)`
      : '';
  rows.push([
    page.name,
    `${page.sentences.length}`,
    ...(['warm', 'cold', 'command'] as const).map(versus),
    ours.longestTask ? `${ours.longestTask} ms` : 'under 50 ms',
    `${ours.memory.toFixed(0)} MB`,
  ]);
}
console.log(markdownTable(rows));
