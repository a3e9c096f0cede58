// To `git blame -w`, a paragraph that was only wrapped again is new. This follows it further back.
import type { Lines } from '../../formats/types.ts';
import { blame, type Change, latest, nameOf, type Version } from './blame.ts';
import type { Repository } from './repository.ts';

/** Neighbouring lines from one commit. */
interface Run extends Lines {
  previous: Version;
}

/** A file's text without white space, and the line that starts or ends at each offset of that. */
interface Squeezed {
  text: string;
  starts: Map<number, number>;
  ends: Map<number, number>;
}

/** Past this many rewrappings, the date is only later than it might be. */
const MOST_DEPTH = 3;
const squeeze = (text: string): string => text.replace(/[ \t\r\n]+/g, '');

export function numbersOf({ first, last }: Lines): number[] {
  return Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
}

/** The last real change to each of the wanted lines, by number. */
export async function lastChanges(
  repository: Repository,
  version: Version,
  source: string,
  wanted: readonly Lines[],
  depth = 0,
): Promise<Map<number, Change>> {
  const lines = ['', ...source.split('\n').map(squeeze)];
  const paragraphs = paragraphsAround(wanted, lines);
  if (paragraphs.length === 0) return new Map();
  const changes = await blame(repository, version, paragraphs);
  const runs = depth < MOST_DEPTH ? runsOf(changes, paragraphs) : [];
  const earlier = new Set(runs.map(({ previous }) => nameOf(previous)));

  for (const name of earlier) {
    const before = (await repository.read(name)) ?? '';
    const squeezed = squeezeLines(before);
    const rewrapped = runs.flatMap((run) => {
      const old = nameOf(run.previous) === name && findLines(squeezed, lines.slice(run.first, run.last + 1).join(''));
      return old ? { run, old } : [];
    });
    if (!rewrapped[0]) continue;
    const oldLines = rewrapped.map(({ old }) => old);
    const oldChanges = await lastChanges(repository, rewrapped[0].run.previous, before, oldLines, depth + 1);
    for (const { run, old } of rewrapped) {
      const change = latest(numbersOf(old).flatMap((line) => oldChanges.get(line) ?? []));
      if (change) for (const line of numbersOf(run)) changes.set(line, change);
    }
  }
  return changes;
}

/** `lines` is indexed by line number. */
function paragraphsAround(wanted: readonly Lines[], lines: readonly string[]): Lines[] {
  const numbers = new Set(wanted.flatMap(numbersOf));
  const paragraphs: Lines[] = [];
  for (let first = 1, last = 1; first < lines.length; first = ++last) {
    if (!lines[first]) continue;
    while (lines[last + 1]) last++;
    if (numbersOf({ first, last }).some((line) => numbers.has(line))) paragraphs.push({ first, last });
  }
  return paragraphs;
}

function runsOf(changes: ReadonlyMap<number, Change>, paragraphs: readonly Lines[]): Run[] {
  const runs: Run[] = [];
  for (const line of paragraphs.flatMap(numbersOf)) {
    const { commit, previous } = changes.get(line) ?? {};
    const open = runs.at(-1);
    if (open?.last === line - 1 && changes.get(open.last)?.commit === commit) open.last = line;
    else if (previous) runs.push({ first: line, last: line, previous });
  }
  return runs;
}

function squeezeLines(source: string): Squeezed {
  const squeezed: Squeezed = { text: '', starts: new Map(), ends: new Map() };
  for (const [index, line] of source.split('\n').map(squeeze).entries()) {
    if (!line) continue;
    squeezed.starts.set(squeezed.text.length, index + 1);
    squeezed.text += line;
    squeezed.ends.set(squeezed.text.length, index + 1);
  }
  return squeezed;
}

/** Only whole lines count, so that a word cut from either end is a change. So does a second copy: either may be new. */
function findLines({ text, starts, ends }: Squeezed, words: string): Lines | null {
  const at = text.indexOf(words);
  const [first, last] = [starts.get(at), ends.get(at + words.length)];
  return first && last && !text.includes(words, at + 1) ? { first, last } : null;
}
