import type { Analysis } from '../../../expiry/types.ts';
import type { Pause } from '../../../page/content/walk.ts';
import type { PageReading } from '../../../page/read.ts';
import type { Span } from '../../../text/span.ts';
import { askWorker } from '../../messages.ts';
import { firstVisible } from '../view/viewport.ts';
import { analyseInBatches } from './batches.ts';
import { sentenceIds } from './sentence-ids.ts';

// Each judging looks over the whole page, so their number is capped to keep the time linear.
const MOST_EARLY_JUDGINGS = 40;

/** One reading of the page, with the analyses that have come in so far. No choice of the user's bears on it. */
export class Pass {
  readonly reading: PageReading;
  readonly texts: string[];
  readonly ids: string[];
  readonly analyses: (Analysis | undefined)[];
  #ranges = new Map<string, Range | null>();

  /** Sentences that were in the previous reading keep their analysis. */
  constructor(reading: PageReading, previous?: Pass) {
    const known = new Map(previous?.texts.map((text, index) => [text, previous.analyses[index]]));
    const sentences = reading.page.status === 'ok' ? reading.page.sentences : [];
    this.reading = reading;
    this.texts = sentences.map(({ text }) => text);
    this.ids = sentenceIds(sentences);
    this.analyses = this.texts.map((text) => known.get(text));
  }

  /** Calls back whenever there is enough that is new to be worth showing. */
  async analyse(pause: Pause, onProgress?: () => Promise<void>): Promise<void> {
    const total = this.texts.length;
    const batches = analyseInBatches(this.texts, this.analyses, {
      analyse: (texts, depth) => askWorker('analyse', texts, depth),
      firstVisible: () => firstVisible(total, (index) => this.reading.rangeOf(index)),
    });
    let [done, shown] = [0, 0];
    for await (const size of batches) {
      done += size;
      if (size > 0 && done < total && done - shown >= Math.min(shown, total / MOST_EARLY_JUDGINGS)) {
        shown = done;
        await onProgress?.();
      }
      await pause();
    }
  }

  /** The range of a sentence, or of some of its words. It is the same object each time. */
  rangeOf(index: number, words?: Span): Range | null {
    const key = words ? `${index} ${words.start} ${words.end}` : `${index}`;
    if (!this.#ranges.has(key)) this.#ranges.set(key, this.reading.rangeOf(index, words));
    return this.#ranges.get(key) ?? null;
  }
}
