// The commit that last changed each line, as `git blame` tells it.
import type { Day } from '../../calendar/index.ts';
import type { Lines } from '../../formats/types.ts';
import { asUtf8, git, type Repository } from './repository.ts';

/** A file as it was at a commit, or with none, as it is now. The path is in git's own bytes. */
export interface Version {
  commit?: string;
  path: string;
}

export interface Change {
  commit: string;
  /** On its author's calendar. Null if it isn't committed, or its date is unknown. */
  day: Day | null;
  isCutOff: boolean;
  /** The file just before it. */
  previous?: Version;
}

const HEADER = /^([0-9a-f]{40,64}) \d+ (\d+)/;
/** Imports from older systems, and reproducible builds, stamp commits with the start of 1970. */
const EARLIEST_TIME = 365 * 86_400;
/** Keeps the command line short. */
const MOST_RANGES = 200;

/** By line number. White space, renames, and moves within and between files are not changes. */
export async function blame(
  { root, cutOff, ignoredCommits }: Repository,
  { commit, path }: Version,
  ranges: readonly Lines[],
): Promise<Map<number, Change>> {
  const output = await git(root, [
    ...'blame --porcelain -w -M -C --no-textconv --no-ignore-revs-file'.split(' '),
    ...(ignoredCommits ? [`--ignore-revs-file=${ignoredCommits}`] : []),
    ...(ranges.length > MOST_RANGES ? [] : ranges.map(({ first, last }) => `-L${first},${last}`)),
    ...(commit ? [commit] : []),
    '--',
    asUtf8(path),
  ]);

  // A commit's fields come only with the first of its lines. A tab opens the line's own text, which ends its entry.
  const known = new Map<string, Map<string, string>>();
  const changes = new Map<number, Change>();
  let [id, line, fields] = ['', 0, new Map<string, string>()];
  for (const row of output.split('\n')) {
    const header = HEADER.exec(row);
    if (header) {
      [id, line] = [header[1] as string, Number(header[2])];
      fields = known.get(id) ?? new Map();
      known.set(id, fields);
    } else if (row.startsWith('\t')) {
      changes.set(line, changeOf(id, fields, cutOff));
    } else {
      fields.set(row.slice(0, row.indexOf(' ')), row.slice(row.indexOf(' ') + 1));
    }
  }
  return changes;
}

function changeOf(commit: string, fields: ReadonlyMap<string, string>, cutOff: Repository['cutOff']): Change {
  const [, before, path] = /^(\w+) (.+)/.exec(fields.get('previous') ?? '') ?? [];
  const change = datedChange(commit, Number(fields.get('author-time')), Number(fields.get('author-tz')) || 0, cutOff);
  return { ...change, previous: path ? { commit: before, path } : undefined };
}

/** `time` is in seconds, and `zone` as git writes it: -830 is eight and a half hours behind. */
export function datedChange(commit: string, time: number, zone: number, cutOff: Repository['cutOff']): Change {
  const local = new Date((time + Math.trunc(zone / 100) * 3600 + (zone % 100) * 60) * 1000);
  const isCutOff = cutOff.has(commit);
  const isDated = !isCutOff && !/^0+$/.test(commit) && time > EARLIEST_TIME && local.getUTCFullYear() < 3000;
  return { commit, day: isDated ? local.toISOString().slice(0, 10) : null, isCutOff };
}

/** The last of some changes. One with no date may be later than any other. */
export function latest(changes: readonly (Change | undefined)[]): Change | undefined {
  if (changes.length === 0 || changes.includes(undefined)) return undefined;
  return (changes as Change[]).reduce((a, b) => ((b.day ?? '9') > (a.day ?? '9') ? b : a));
}

export function nameOf({ commit, path }: Version): string {
  return `${commit}:${path}`;
}
