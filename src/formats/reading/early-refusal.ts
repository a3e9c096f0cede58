import { LIMITS } from '../../limits.ts';

/** Some stops are in code or abbreviations. */
const MOST_STOPS = 1.1 * LIMITS.sentences;
const STOP = /[.!?](?=[\s<])/g;

/** A source that seems to be far past the limit of sentences has its opening read first, which refuses it sooner. */
export async function refuseEarly(source: string, read: (opening: string) => unknown): Promise<void> {
  let stops = 0;
  for (const { index } of source.length > 1e6 ? source.matchAll(STOP) : []) {
    if (index > source.length / 2) return;
    if (++stops > MOST_STOPS) return void (await read(source.slice(0, index + 1)));
  }
}
