// Node's readline has no limit on a line's length, and turns bytes that aren't UTF-8 into U+FFFD without a word.
import { LIMITS } from '../../limits.ts';

const LINE_FEED = 0x0a;
const UTF16_MARKS = new Map([
  [0xff, 'utf-16le'],
  [0xfe, 'utf-16be'],
]);

/** Each line's bytes, as UTF-8. A line past the size limit is cut just past it, so its reader refuses it. */
export async function* splitLines(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let parts: Uint8Array[] = [];
  let size = 0;
  const keep = (part: Uint8Array): void => {
    if (size <= LIMITS.bytes) parts.push(part);
    size += part.length;
  };
  for await (const chunk of asUtf8(chunks)) {
    let start = 0;
    for (let end = chunk.indexOf(LINE_FEED); end >= 0; end = chunk.indexOf(LINE_FEED, start)) {
      keep(chunk.subarray(start, end));
      yield Buffer.concat(parts);
      [parts, size, start] = [[], 0, end + 1];
    }
    keep(chunk.subarray(start));
  }
  if (size > 0) yield Buffer.concat(parts);
}

/** Windows PowerShell saves redirected output as UTF-16. */
async function* asUtf8(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let decoder: TextDecoder | null | undefined;
  for await (const chunk of chunks) {
    if (decoder === undefined) {
      const encoding = UTF16_MARKS.get(chunk[0] ?? 0);
      decoder = encoding ? new TextDecoder(encoding) : null;
    }
    yield decoder ? Buffer.from(decoder.decode(chunk, { stream: true })) : chunk;
  }
}
