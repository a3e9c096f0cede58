// A file that is still as it was added needs no blame. One log finds all of these in a folder.
import { createHash } from 'node:crypto';
import { type Change, datedChange } from './blame.ts';
import { git, type Repository } from './repository.ts';

interface Addition {
  blob: string;
  change: Change;
}

/** Up to this many files of a folder, blaming each is quicker than its log may be. */
const FEW_FILES = 10;
/** Files that were added before these are blamed. */
const MOST_COMMITS = 2_000;
const LOG = `log --max-count=${MOST_COMMITS} --format=%H%x20%ad --date=raw -z --raw --no-abbrev --root --full-diff --no-renames --no-follow --no-show-signature`;
const ENTRY = /\n?(?:(\w+) (\d+) ([+-]\d+)|:\d+ \d+ \w+ (\w+) (\w)\0([^\0]+))\0/gy;

export type AdditionFinder = (path: string, bytes: Uint8Array) => Promise<Change | undefined>;

/** Finds the commit that wrote all of a file, where the log alone shows it. The path is in git's own bytes. */
export function createAdditionFinder(repository: Repository): AdditionFinder {
  const folders = new Map<string, { asked: number; additions?: Promise<Map<string, Addition | null>> }>();
  return async (path, bytes) => {
    const name = path.slice(0, path.indexOf('/') + 1);
    const folder = folders.get(name) ?? { asked: 0 };
    folders.set(name, folder);
    if (++folder.asked <= FEW_FILES) return undefined;
    folder.additions ??= readAdditions(repository, name);
    const addition = (await folder.additions).get(path);
    if (!addition) return undefined;
    const hash = createHash(addition.blob.length === 40 ? 'sha1' : 'sha256');
    const blob = hash.update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
    return blob === addition.blob ? addition.change : undefined;
  };
}

/** Null marks a file with more of a history. */
async function readAdditions({ root, cutOff }: Repository, folder: string): Promise<Map<string, Addition | null>> {
  const paths = folder ? `:(literal)${folder}` : ':(glob)*';
  // Without a log, as when it is too long, every file is blamed.
  const log = await git(root, [...LOG.split(' '), '--stdin'], `HEAD\n--\n${paths}\n`).catch(() => '');
  const commits: { change: Change; files: { blob: string; status: string; path: string }[] }[] = [];
  for (const [, commit, time, zone, blob = '', status = '', path = ''] of log.matchAll(ENTRY)) {
    if (commit) commits.push({ change: datedChange(commit, Number(time), Number(zone), cutOff), files: [] });
    else commits.at(-1)?.files.push({ blob, status, path });
  }

  const additions = new Map<string, Addition | null>();
  for (const { change, files } of commits) {
    // Lines may have been moved from any file that the same commit changed or removed.
    const onlyAdds = files.every(({ status }) => status === 'A');
    for (const { path, blob } of files) additions.set(path, onlyAdds && !additions.has(path) ? { blob, change } : null);
  }
  return additions;
}
