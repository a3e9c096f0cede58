// Which of a sentence's words to name in a text fragment: https://wicg.github.io/scroll-to-text-fragment/
// A browser takes the first place where the opening words stand, and goes on to the next place where the closing do.
import type { Span } from '../../text/span.ts';

/** Long enough not to be found in the menus and teasers of the page, which a report doesn't hold. */
const OPENING_WORDS = 10;
const CLOSING_WORDS = 3;

export interface Shown {
  text: string;
  gaps?: readonly Span[];
}

export interface Ends {
  opening: string;
  closing: string;
  /** False if the opening words also stand earlier on the page. */
  isFirst: boolean;
}

/** Browsers ignore case, accents and the shape of quotation marks. */
export function comparable(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').replace(/[‘’]/g, "'").replace(/[“”]/g, '"').toLowerCase();
}

/** The stretches of words that the page shows unbroken. */
export function runsOf({ text, gaps = [] }: Shown): string[][] {
  const starts = [0, ...gaps.map(({ end }) => end)];
  const runs = starts.map((start, index) => text.slice(start, gaps[index]?.start).split(' ').filter(Boolean));
  return runs.filter((run) => run.length > 0);
}

/** `standsEarlier` tests comparable words against the page before the sentence. */
export function endsOf(sentence: Shown, standsEarlier: (words: string) => boolean): Ends {
  const runs = runsOf(sentence);
  const isNew = (words: string[]): boolean => !standsEarlier(comparable(words.join(' ')));
  // A word or two before a footnote could stand anywhere, so a longer run is the safer start.
  const long = runs.findIndex((run) => run.length >= CLOSING_WORDS && isNew(run));
  const first = long >= 0 ? long : runs.findIndex(isNew);
  const [run = [sentence.text], ...later] = runs.slice(Math.max(0, first));
  let length = OPENING_WORDS;
  while (length < run.length && !isNew(run.slice(0, length))) length *= 2;

  const rest = [run.slice(length), ...later].filter((words) => words.length > 0);
  const last = rest.at(-1) ?? [];
  const passed = comparable(rest.flat().slice(0, -1).join(' '));
  let count = CLOSING_WORDS;
  while (count < last.length && passed.includes(comparable(last.slice(-count).join(' ')))) count *= 2;
  return { opening: run.slice(0, length).join(' '), closing: last.slice(-count).join(' '), isFirst: first >= 0 };
}
