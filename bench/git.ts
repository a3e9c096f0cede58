// Times what dates from git add to the built command, on a generated site with a generated history.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { markdownTable } from 'markdown-table';

const SIZES = [10, 5_000];
const COMMITS = 200;
const MAIN = resolve('dist/cli/main.js');
const CLAIM = 'The new dashboard is expected to launch next month.';
const FACT = 'Press the green button to save the file.';

/** One page in five has a claim. Each is added in one commit, and half of them are edited in a later one. */
function history(files: number): string {
  const data = (text: string): string => `data ${text.length}\n${text}\n`;
  const page = (number: number, edit: string): string =>
    `M 644 inline docs/${number % 50}/${number}.md\n${data(`${number % 5 ? FACT : CLAIM}${edit}\n\n    id: ${number}\n`)}`;
  const numbers = Array.from({ length: files }, (_, number) => number);
  return Array.from({ length: COMMITS }, (_, commit) => {
    const added = numbers.filter((number) => number % (COMMITS / 2) === commit).map((number) => page(number, ''));
    const edited = numbers.filter((number) => number % COMMITS === commit - COMMITS / 2);
    const changes = [...added, ...edited.map((number) => page(number, ` ${FACT}`))].join('');
    return `commit refs/heads/main\ncommitter A <a@example.org> ${1.5e9 + commit * 1e6} +0000\n${data('Edit')}${changes}`;
  }).join('');
}

/** The shell's `times` gives the CPU time of all that it has run, git included. */
function cpuSeconds(cwd: string, options: string): string {
  const script = `node "$0" check docs --jobs 1 ${options} >/dev/null; times`;
  const children = execFileSync('sh', ['-c', script, MAIN], { cwd, encoding: 'utf8' }).split('\n')[1] ?? '';
  const parts = [...children.matchAll(/(\d+)m([\d.]+)s/g)];
  return parts.reduce((sum, [, minutes, seconds]) => sum + 60 * Number(minutes) + Number(seconds), 0).toFixed(1);
}

const rows = [['Files', 'CPU s with --no-git', 'With git']];
for (const files of SIZES) {
  const cwd = mkdtempSync(join(tmpdir(), 'best-before-'));
  execFileSync('git', ['init', '--quiet', '--initial-branch=main'], { cwd });
  execFileSync('git', ['fast-import', '--quiet'], { cwd, input: history(files) });
  execFileSync('git', ['reset', '--quiet', '--hard'], { cwd });
  rows.push([files.toLocaleString('en'), cpuSeconds(cwd, '--no-git'), cpuSeconds(cwd, '')]);
  rmSync(cwd, { recursive: true });
}
console.log(markdownTable(rows, { align: 'r' }));
