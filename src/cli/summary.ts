import { COUNTS, type Counts, MOST_LISTED, type Tally } from './outcome.ts';

const MOST_WARNINGS = 10;
const UNCHECKED = { 'no-text': 'empty document', 'unsupported-language': 'non-English document' };

export class Summary {
  documents = 0;
  failed = 0;
  /** How many of those failed through no fault of their own. */
  faults = 0;
  readonly totals = Object.fromEntries(COUNTS.map((name) => [name, 0])) as Counts;
  /** Most expired sentences first; among equals, the larger share. History comes last. */
  readonly stalest: Tally[] = [];
  readonly failures: string[] = [];
  readonly errors: Tally[] = [];
  readonly warnings = new Set<string>();
  /** By a noun, such as ".png file". */
  readonly skipped = new Map<string, number>();

  add(tally: Tally): void {
    this.documents++;
    if (tally.isOurFault) this.faults++;
    if (tally.status === 'error') {
      if (++this.failed <= MOST_LISTED) this.errors.push(tally);
    } else if (tally.status !== 'ok') this.skip(UNCHECKED[tally.status]);
    for (const name of COUNTS) this.totals[name] += tally[name];
    for (const warning of tally.warnings ?? []) if (this.warnings.size < MOST_WARNINGS) this.warnings.add(warning);
    if (tally.expired === 0) return;
    this.failures.push(...tally.failures.slice(0, MOST_LISTED - this.failures.length));
    this.stalest.push({ ...tally, failures: [] });
    this.stalest
      .sort(
        (a, b) => b.expired - b.history - (a.expired - a.history) || b.expired - a.expired || a.sentences - b.sentences,
      )
      .splice(MOST_LISTED);
  }

  skip(kind: string): void {
    this.skipped.set(kind, (this.skipped.get(kind) ?? 0) + 1);
  }

  describe(): string {
    const { sentences, expired, failing, history, unsure, hidden, undated, partial } = this.totals;
    const spared = [history > 0 && `${figure(history)} in history`, unsure > 0 && `${figure(unsure)} unsure`];
    const split = failing < expired ? ` (${figure(failing)} to fix, ${spared.filter(Boolean).join(', ')})` : '';
    const skipped = [...this.skipped].sort((a, b) => b[1] - a[1]).map(([kind, number]) => count(number, kind));
    return [
      `${count(sentences, 'sentence')} in ${count(this.documents, 'document')}: ${figure(expired)} probably out of date${split}.`,
      hidden > 0 && `${count(hidden, 'finding')} accepted or filtered out.`,
      undated > 0 && `${count(undated, 'sentence')} will expire but can't be dated; --published gives a date.`,
      partial > 0 &&
        `Much of the text of ${count(partial, 'document')} was left out as comments, teasers or side notes.`,
      this.failed > 0 && `${count(this.failed, 'document')} could not be read.`,
      skipped.length > 0 && `Skipped ${skipped.join(', ')}.`,
    ]
      .filter(Boolean)
      .join(' ');
  }
}

/** `toLocaleString` would load the locale data, which takes longer than checking a short page. */
function figure(number: number): string {
  return String(number).replace(/\B(?=(?:\d{3})+$)/g, ',');
}

export function count(number: number, noun: string): string {
  return `${figure(number)} ${noun}${number === 1 ? '' : 's'}`;
}

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}
