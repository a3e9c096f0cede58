// Dates from git, for sentences that have no other.
import { realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import type { SentenceReport } from '../../expiry/types.ts';
import type { Lines } from '../../formats/types.ts';
import type { Dater, FileBytes } from '../../library/check.ts';
import { findAbove, pathFrom } from '../paths.ts';
import { type AdditionFinder, createAdditionFinder } from './additions.ts';
import { type Change, latest } from './blame.ts';
import { openRepository, type Repository } from './repository.ts';
import { lastChanges, numbersOf } from './rewrapping.ts';

export interface GitOptions {
  /** The output shows every sentence's date. Otherwise git is asked only where a date could change a finding. */
  datesAll: boolean;
  warn(message: string): void;
}

const SHALLOW =
  'This is a shallow clone, so older lines have no date. Run "git fetch --unshallow", or give actions/checkout "fetch-depth: 0".';

const repositories = new Map<string, Promise<[Repository, AdditionFinder]>>();

export function gitDater(file: FileBytes, { datesAll, warn }: GitOptions): Dater {
  return async (sentences, lines) => {
    const wanted = sentences.map((sentence, index) =>
      sentence.writtenOn === null && (datesAll || canAge(sentence)) ? lines[index] : undefined,
    );
    if (!wanted.some(Boolean)) return [];
    try {
      const changes = await changesOf(file, wanted);
      if (changes.some((change) => change?.isCutOff)) warn(SHALLOW);
      return changes.map((change) => (change?.day ? { date: change.day, source: 'git', basis: 'bound' } : null));
    } catch (error) {
      warn(`No dates from git (--no-git stops asking it): ${(error as Error).message}`);
      return [];
    }
  };
}

function canAge({ verdict, claims }: SentenceReport): boolean {
  return verdict !== 'lasting' || claims.length > 0;
}

async function changesOf(file: FileBytes, wanted: readonly (Lines | undefined)[]): Promise<(Change | undefined)[]> {
  const real = realPath(file.path);
  const root = real && findAbove(dirname(real), '.git');
  if (!root) return [];
  const opening =
    repositories.get(root) ??
    openRepository(root).then((it): [Repository, AdditionFinder] => [it, createAdditionFinder(it)]);
  repositories.set(root, opening);
  const [repository, findAddition] = await opening;
  const path = pathFrom(root, real);
  if (!repository.tracked.has(path)) return [];
  const version = { path: Buffer.from(path).toString('latin1') };
  const addition = await findAddition(version.path, file.bytes);
  if (addition) return wanted.map((range) => range && addition);

  const source = Buffer.from(file.bytes).toString('latin1');
  const inGit = gitLineNumbers(source);
  const ranges = wanted.map((it) => it && { first: inGit[it.first] ?? 0, last: inGit[it.last] ?? 0 });
  const asked = ranges.filter((range) => range !== undefined);
  const changes = await lastChanges(repository, version, source, asked);
  return ranges.map((range) => range && latest(numbersOf(range).flatMap((line) => changes.get(line) ?? [])));
}

/** A pipe, such as /dev/stdin, has none. */
function realPath(path: string): string | null {
  try {
    return realpathSync.native(path);
  } catch {
    return null;
  }
}

/** Git's number for each of ours. To git, a carriage return alone ends no line. */
function gitLineNumbers(source: string): number[] {
  const numbers = [0, 1];
  let line = 1;
  for (const [ending] of source.matchAll(/\r\0?\n|[\r\n]/g)) numbers.push(ending === '\r' ? line : ++line);
  return numbers;
}
