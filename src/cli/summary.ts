import type { Tally } from './outcome.ts';

/** The ranking is cut here, so that memory doesn't grow with the archive. */
const RANKED = 100;

export class Summary {
  documents = 0;
  failed = 0;
  sentences = 0;
  expired = 0;
  undated = 0;
  /** Most expired sentences first; among equals, the larger share. */
  readonly stalest: Tally[] = [];

  add(tally: Tally): void {
    this.documents++;
    if (tally.status === 'error') this.failed++;
    this.sentences += tally.sentences;
    this.expired += tally.expired;
    this.undated += tally.undated;
    if (tally.expired === 0) return;
    this.stalest.push(tally);
    this.stalest.sort((a, b) => b.expired - a.expired || a.sentences - b.sentences).splice(RANKED);
  }

  describe(): string {
    const count = (number: number, noun: string): string =>
      `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;
    return [
      `${count(this.sentences, 'sentence')} in ${count(this.documents, 'document')}: ${this.expired.toLocaleString('en')} probably out of date.`,
      this.undated > 0 &&
        `${count(this.undated, 'sentence')} will expire but can't be dated; --published gives a date.`,
      this.failed > 0 && `${count(this.failed, 'document')} could not be read.`,
    ]
      .filter(Boolean)
      .join(' ');
  }
}

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}
