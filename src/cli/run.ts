import { once } from 'node:events';
import { pMapIterable } from 'p-map';
import { printable } from '../formats/escape.ts';
import { measureSources, readSources, type Source, sizeOf } from './input/sources.ts';
import { STDIN } from './input/walk.ts';
import type { Job, JobResult } from './job.ts';
import { type CheckCommand, isGate } from './options.ts';
import { loadPrinter, type OutputOptions } from './output/index.ts';
import { ProgressLine } from './progress.ts';
import { loadProject, type Project } from './project.ts';
import { createRunner } from './runner.ts';
import { count, type Summary } from './summary.ts';

const { stdout, stderr } = process;

export function tell(message: string): void {
  stderr.write(`best-before: ${printable(message)}\n`);
}

async function write(text: string | Uint8Array = ''): Promise<void> {
  if (!stdout.write(text)) await once(stdout, 'drain');
}

/** Prints the reports in the order of the input. Reading waits for writing, so memory stays flat. */
export async function runCheck(command: CheckCommand, summary: Summary): Promise<void> {
  const { paths, input, format } = command;
  const project = await loadProject(command);
  const { config, newBaseline } = project;
  const output = { format, colour: Boolean(stdout.isTTY && stdout.hasColors()), isGate: isGate(command) };
  const printer = await loadPrinter(output);
  const selection = { paths, input, isExcluded: config.isExcluded, onSkip: (kind: string) => summary.skip(kind) };
  const progress = stderr.isTTY && !(paths.includes(STDIN) && process.stdin.isTTY) ? new ProgressLine(stderr) : null;
  if (progress) measureSources(selection).then((bytes) => progress.setTotal(bytes));

  const runner = createRunner(command.jobs);
  const check = async (source: Source): Promise<JobResult & { path: string; size: number }> => ({
    path: source.path,
    size: sizeOf(source),
    ...(await runner.run(jobFor(source, command, project, output))),
  });
  try {
    await write(printer.header);
    progress?.draw();
    let separator = '';
    const results = pMapIterable(runner.pace(readSources(selection)), check, { concurrency: runner.window });
    for await (const { path, size, printed, tally, findings } of results) {
      summary.add(tally);
      if (findings) newBaseline?.record(path, findings);
      progress?.advance(size);
      progress?.clear();
      if (printed.length > 0) {
        if (separator) await write(separator);
        await write(printed);
        separator = printer.separator ?? '';
      }
      progress?.draw();
    }
  } finally {
    progress?.clear();
    await runner.close();
  }
  await write(printer.summary?.(summary));

  // Whoever sends the reports to a file still learns what was left out, and why the exit status isn't 0.
  const isNews = summary.failed + summary.skipped.size > 0 || (command.failOn && summary.totals.failing > 0);
  if (isNews && format !== 'readable' && format !== 'github') tell(summary.describe());
  for (const warning of summary.warnings) tell(warning);
  if (newBaseline) tell(`${newBaseline.path} now accepts ${count(await newBaseline.write(), 'finding')}.`);
}

/** An option comes before the same setting in the config file. */
function jobFor(source: Source, command: CheckCommand, project: Project, output: OutputOptions): Job {
  const { config, baseline, newBaseline } = project;
  const { settings } = command;
  return {
    source,
    settings: { ...settings, sensitivity: settings.sensitivity ?? config.sensitivity },
    policy: {
      kinds: command.kinds ?? config.kinds,
      isHistory: config.isHistory?.(source.path),
      failsOnUnsure: command.failOn === 'unsure',
      baseline: baseline?.acceptedIn(source.path),
    },
    output,
    usesGit: !command.noGit && config.git !== false,
    writesBaseline: newBaseline !== undefined,
  };
}
