import { createReadStream } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { InputError } from '../limits.ts';
import { checkSize } from '../page/limits.ts';

/** Stops at the size limit, so it is also safe on a pipe, whose size can't be known beforehand. */
export async function readAll(chunks: AsyncIterable<Uint8Array>): Promise<Uint8Array> {
  const parts: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    checkSize(size);
    parts.push(chunk);
  }
  return Buffer.concat(parts);
}

export async function readFileBytes(path: string): Promise<Uint8Array> {
  try {
    return await readAll(createReadStream(path));
  } catch (cause) {
    throw new InputError(describeError(cause, path), { cause });
  }
}

/** For the user: the system's own words for a file's fault, without its code and call. */
export function describeError(error: unknown, name = 'the input'): string {
  if (error instanceof InputError) return error.message;
  const { errno, path, message } = error as NodeJS.ErrnoException;
  const cause = errno && getSystemErrorMap().get(errno)?.[1];
  return cause ? `Can't read ${path ?? name}: ${cause}.` : `Unexpected fault: ${message}`;
}
