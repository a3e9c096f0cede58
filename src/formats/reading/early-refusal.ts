import { LIMITS } from '../../limits.ts';

/** Some stops are in code or abbreviations. */
const MOST_STOPS = 1.1 * LIMITS.sentences;
/** The end of a sentence, of a cell in a drawn table, or of a line before a blank one or a list item. */
const STOP = /[.!?](?=[\s<])|[^\s|>](?= *\|(?!\|)|\n\n|\n *(?:[-*+]|\d+\.) )/g;

/** A source that seems to be far past the limit of sentences has its opening read first, which refuses it sooner. */
export async function refuseEarly(source: string, read: (opening: string) => unknown): Promise<void> {
  let [stops, most] = [0, MOST_STOPS];
  for (const { index } of source.length > 1e6 ? source.matchAll(STOP) : []) {
    if (index > source.length / 2) return;
    if (++stops <= most) continue;
    await read(source.slice(0, index + 1));
    // Many of them ended no sentence.
    most *= 2;
  }
}
