// In a series, only the newest figure for a measure counts. The others are its history.
import type { Page } from '../page/types.ts';
import { overlap, type Span } from '../text/span.ts';
import { type DatedFigure, datedFigures } from './figures.ts';
import { topicWords } from './topic.ts';

export interface PlacedFigure extends DatedFigure {
  sentence: number;
}

/** Two readings of one measure are seldom further apart than this factor. */
const GREATEST_CHANGE = 4;
const MOST_EXTRA_WORDS = 2;
/** Of the figures that share a word, only so many of the newest are compared. */
const MOST_RIVALS = 200;

const newestFirst = (a: DatedFigure, b: DatedFigure): number => b.year.localeCompare(a.year);

function isSameMeasure(older: DatedFigure, newer: DatedFigure): boolean {
  if (older.unit !== newer.unit || (older.counted && newer.counted && older.counted !== newer.counted)) return false;
  if (Math.abs(Math.log(newer.value / older.value)) > Math.log(GREATEST_CHANGE)) return false;
  const missing = older.words.filter((word) => !newer.words.includes(word));
  const extra = newer.words.filter((word) => !older.words.includes(word));
  const differsByName =
    missing.some((word) => older.names.includes(word)) || extra.some((word) => newer.names.includes(word));
  return !differsByName && missing.length <= older.words.length / 3 && extra.length <= MOST_EXTRA_WORDS;
}

export class Series {
  #bySentence: PlacedFigure[][] = [];
  /** Newest first. */
  #byWord = new Map<string, PlacedFigure[]>();

  constructor({ sentences, title }: Page) {
    // The article's subject goes without saying.
    const subject = new Set(topicWords(title ?? ''));
    for (const [sentence, { text, block }] of sentences.entries()) {
      const before = sentences[sentence - 1]?.block === block ? this.#bySentence.at(-1)?.at(-1) : undefined;
      const figures = /\d{4}/.test(text) ? datedFigures(text, before) : [];
      this.#bySentence.push(
        figures.map((figure) => ({
          ...figure,
          sentence,
          words: [...new Set(figure.words)].filter((word) => !subject.has(word)),
        })),
      );
    }
    for (const figure of this.#bySentence.flat().sort(newestFirst)) {
      for (const word of figure.words) {
        const rivals = this.#byWord.get(word) ?? [];
        if (rivals.length < MOST_RIVALS) this.#byWord.set(word, [...rivals, figure]);
      }
    }
  }

  /** The newest of the figures in these words of a sentence. */
  figureAt(sentence: number, words: Span): PlacedFigure | undefined {
    return this.#bySentence[sentence]?.filter((figure) => overlap(figure, words)).sort(newestFirst)[0];
  }

  /** The newest figure, up to a year, that takes the place of this one. */
  successor(own: PlacedFigure, lastYear: string): PlacedFigure | undefined {
    const figures = this.#bySentence[own.sentence] ?? [];
    return [...figures, ...own.words.flatMap((word) => this.#byWord.get(word) ?? [])]
      .filter((other) => other.year > own.year && other.year <= lastYear && isSameMeasure(own, other))
      .sort(newestFirst)[0];
  }
}
