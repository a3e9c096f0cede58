// Times a check through the command line.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

/** Sends the pages to one new process, in turn, and gives the milliseconds to each one's report. */
export async function timeCommand(command: string, pages: readonly string[]): Promise<number[]> {
  const options = ['--input', 'jsonl', '--format', 'jsonl', '--jobs', '1'];
  const child = spawn('node', [command, 'check', ...options, '-'], { stdio: ['pipe', 'pipe', 'inherit'] });
  const reports = createInterface(child.stdout);
  const times: number[] = [];
  for (const html of pages) {
    const started = performance.now();
    child.stdin.write(`${JSON.stringify({ html })}\n`);
    const [report] = await once(reports, 'line');
    times.push(performance.now() - started);
    if (JSON.parse(report).status !== 'ok') throw new Error(report);
  }
  child.stdin.end();
  await once(child, 'close');
  return times;
}
