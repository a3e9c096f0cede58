// Times checks through the command line.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { BenchPage } from './pages.ts';

export interface CommandTimes {
  /** From a new process to its first report. */
  startUp: number;
  /** For the later pages: parsing, reading, the model, judging and printing. */
  perSentence: number;
  sentences: number;
}

/** Sends the pages to one new process with one job, each when the last has been reported. */
export async function timeCommand(folder: string, pages: readonly BenchPage[]): Promise<CommandTimes> {
  const options = ['--input', 'jsonl', '--format', 'jsonl', '--jobs', '1'];
  const child = spawn('node', [`${folder}/main.js`, 'check', ...options, '-'], { stdio: ['pipe', 'pipe', 'inherit'] });
  const reports = createInterface(child.stdout)[Symbol.asyncIterator]();
  const closed = once(child, 'close');
  let [startUp, total, sentences] = [0, 0, 0];
  for (const [index, { html }] of pages.entries()) {
    const line = `${JSON.stringify({ html })}\n`;
    const started = performance.now();
    child.stdin.write(line);
    const { value } = await reports.next();
    const time = performance.now() - started;
    const report = JSON.parse(value ?? '{}');
    if (report.status !== 'ok') throw new Error(`The command answered ${value}`);
    if (index === 0) startUp = time;
    else [total, sentences] = [total + time, sentences + report.sentences.length];
  }
  child.stdin.end();
  await closed;
  return { startUp, perSentence: total / sentences, sentences };
}
