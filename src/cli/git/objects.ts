// Old versions of files. Starting git takes far longer than reading one, so one process serves the whole run.
import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';

/** Takes a name such as `HEAD:a.md`. Gives Latin-1, as `git` does, or null where git has no such thing. */
export type ObjectReader = (name: string) => Promise<string | null>;

const HEADER = /^(?:\w+ \w+ (\d+)|[^\n]*)\n/;

export function createObjectReader(root: string): ObjectReader {
  const child = spawn('git', ['cat-file', '--batch'], {
    cwd: root,
    stdio: ['pipe', 'pipe', 'ignore'],
    windowsHide: true,
  });
  const output = child.stdout.setEncoding('latin1') as Socket;
  const waiting: ((text: string | null) => void)[] = [];
  let [unread, needed, hasEnded] = ['', 0, false];

  output.on('data', (chunk: string) => {
    unread += chunk;
    while (unread.length >= needed) {
      const [header, size] = HEADER.exec(unread) ?? [];
      if (!header) break;
      needed = header.length + (size ? Number(size) + 1 : 0);
      if (unread.length < needed) break;
      waiting.shift()?.(size ? unread.slice(header.length, needed - 1) : null);
      [unread, needed] = [unread.slice(needed), 0];
    }
    if (waiting.length === 0) output.unref();
  });
  const end = (): void => {
    hasEnded = true;
    for (const answer of waiting.splice(0)) answer(null);
  };
  for (const source of [child, child.stdin, output]) source.on('error', end);
  output.on('close', end);
  // Only an awaited answer keeps this process alive. Git stops when its input closes.
  child.unref();
  (child.stdin as Socket).unref();

  return (name) =>
    new Promise((answer) => {
      if (hasEnded) return answer(null);
      waiting.push(answer);
      output.ref();
      child.stdin.write(`${name}\n`, 'latin1');
    });
}
