import { randomUUID } from 'node:crypto';
import { type BigIntStats, constants, fstatSync } from 'node:fs';
import { access, chmod, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { InputError } from '../limits.ts';

/** Standard input or output. */
export const STREAM = '-';

/** Sees through symbolic links, hard links, other spellings of a path, and the shell's redirections. */
export async function isSameFile(input: string, output: string): Promise<boolean> {
  const identify = async (path: string, stream: number): Promise<BigIntStats | null> =>
    path === STREAM ? fstatSync(stream, { bigint: true }) : stat(path, { bigint: true }).catch(() => null);
  const [a, b] = await Promise.all([identify(input, 0), identify(output, 1)]);
  return Boolean(a?.isFile() && a.dev === b?.dev && a.ino === b.ino);
}

/** A file is replaced in one step, so a full disk or a crash leaves the old one whole. */
export async function writeWhole(path: string, bytes: Uint8Array): Promise<void> {
  try {
    if (path === STREAM) {
      await new Promise((done, fail) => process.stdout.on('error', fail).write(bytes, (error) => error || done(null)));
      return;
    }
    const old = await stat(path).catch(() => null);
    if (old?.isFile()) await replace(await realpath(path), bytes, old.mode);
    else await writeFile(path, bytes);
  } catch (error) {
    const { errno = 0, message } = error as NodeJS.ErrnoException;
    throw new InputError(`Can't write ${path}: ${getSystemErrorMap().get(errno)?.[1] ?? message}.`);
  }
}

async function replace(path: string, bytes: Uint8Array, mode: number): Promise<void> {
  // Renaming would get round a file that is read-only.
  await access(path, constants.W_OK);
  const temporary = join(dirname(path), `.best-before-${randomUUID()}`);
  try {
    await writeFile(temporary, bytes, { mode, flag: 'wx' });
    await chmod(temporary, mode);
    await rename(temporary, path);
  } finally {
    await rm(temporary, { force: true });
  }
}
