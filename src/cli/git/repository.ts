import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createObjectReader, type ObjectReader } from './objects.ts';

export interface Repository {
  root: string;
  /** From the root. */
  tracked: ReadonlySet<string>;
  /** Where a shallow clone's history is cut off. These commits seem to have written all that came before them. */
  cutOff: ReadonlySet<string>;
  /** The owners' list of commits that only reformat. */
  ignoredCommits: string | null;
  read: ObjectReader;
}

/** Output is Latin-1, one character for each byte, since files in history may be in any encoding. */
export function git(root: string, args: readonly string[], input = ''): Promise<string> {
  return new Promise((resolve, reject) => {
    const options = { cwd: root, encoding: 'latin1', maxBuffer: 2 ** 28, windowsHide: true } as const;
    const settings = ['-c', 'core.quotePath=false', '-c', 'core.fsmonitor=false'];
    const child = execFile('git', [...settings, ...args], options, (error, stdout, stderr) => {
      if (!error) resolve(stdout);
      else if (error.code === 'ENOENT') reject(new Error('git is not installed.'));
      else reject(new Error(asUtf8(stderr).replace(/\s+/g, ' ').trim() || error.message));
    });
    // If git stops before it has read this, its exit status tells why.
    child.stdin?.on('error', () => {}).end(input, 'latin1');
  });
}

export function asUtf8(output: string): string {
  return Buffer.from(output, 'latin1').toString();
}

export async function openRepository(root: string): Promise<Repository> {
  const [head, files, shallow] = await Promise.all([
    git(root, ['rev-list', '--max-count=1', '--ignore-missing', 'HEAD', '--']),
    git(root, ['ls-files', '-z']),
    git(root, ['rev-parse', '--git-path', 'shallow']),
  ]);
  const shallowFile = resolve(root, asUtf8(shallow).trimEnd());
  const ignoredCommits = join(root, '.git-blame-ignore-revs');
  let reader: ObjectReader | undefined;
  return {
    root,
    // Before the first commit there is nothing to blame.
    tracked: new Set(head ? asUtf8(files).split('\0') : []),
    cutOff: new Set(existsSync(shallowFile) ? readFileSync(shallowFile, 'latin1').split('\n') : []),
    ignoredCommits: existsSync(ignoredCommits) ? ignoredCommits : null,
    read(name) {
      reader ??= createObjectReader(root);
      return reader(name);
    },
  };
}
