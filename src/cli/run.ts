import { once } from 'node:events';
import { pMapIterable } from 'p-map';
import type { CheckCommand } from './options.ts';
import { loadPrinter } from './output/index.ts';
import { Progress } from './progress.ts';
import { createRunner } from './runner.ts';
import { measureSources, readSources, type Source, STDIN } from './sources.ts';
import type { Summary } from './summary.ts';

/** Prints the reports in the order of the input. Reading waits for writing, so memory stays flat. */
export async function runCheck(
  { paths, input, format, settings, jobs }: CheckCommand,
  summary: Summary,
): Promise<void> {
  const { stdout, stderr } = process;
  const output = { format, colour: Boolean(stdout.isTTY && stdout.hasColors()) };
  const printer = await loadPrinter(output);
  const progress = stderr.isTTY && !(paths.includes(STDIN) && process.stdin.isTTY) ? new Progress(stderr) : null;
  if (progress) measureSources(paths, input).then((bytes) => progress.setTotal(bytes));
  const write = async (text = ''): Promise<void> => {
    if (!stdout.write(text)) await once(stdout, 'drain');
  };

  const runner = createRunner(jobs);
  const check = async (source: Source) => ({
    size: 'bytes' in source ? source.bytes.length : 0,
    ...(await runner.run({ source, settings, output })),
  });
  try {
    await write(printer.header);
    progress?.draw();
    for await (const result of pMapIterable(readSources(paths, input), check, { concurrency: runner.window })) {
      summary.add(result.tally);
      progress?.advance(result.size);
      progress?.clear();
      await write(result.printed);
      progress?.draw();
    }
  } finally {
    progress?.clear();
    await runner.close();
  }
  await write(printer.summary?.(summary));
  // Whoever sends the reports to a file still learns why the exit status is 2.
  if (summary.failed > 0 && format !== 'readable') stderr.write(`best-before: ${summary.describe()}\n`);
}
