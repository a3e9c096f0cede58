import { judgePage } from '../../engine/check.ts';
import { type Finding, listsOf } from '../../engine/findings.ts';
import { createReport } from '../../expiry/judge.ts';
import type { Analysis, CheckSettings, Report, SentenceReport } from '../../expiry/types.ts';
import type { PageReading } from '../../page/read.ts';
import { askWorker } from '../messages.ts';
import { analyseInBatches } from './batches.ts';
import type { Pause } from './pause.ts';
import { firstVisible } from './viewport.ts';

// Each judging looks over the whole page, so their number is capped to keep the time linear.
const MOST_EARLY_JUDGINGS = 40;

/** One reading of the page, with what is known so far about its sentences. */
export class Pass {
  readonly reading: PageReading;
  readonly texts: string[];
  done: number;
  findings: Finding[] = [];
  /** Its sentences are complete only once the pass is final. */
  report: Report;
  isFinal = false;
  #analyses: (Analysis | undefined)[];
  #reports: (SentenceReport | undefined)[] = [];
  #ranges = new Map<number, Range | null>();

  /** Sentences that were in the previous reading keep their analysis. */
  constructor(reading: PageReading, settings: CheckSettings, previous: Pass | null) {
    const known = new Map(previous?.texts.map((text, index) => [text, previous.#analyses[index]]));
    this.reading = reading;
    this.texts = reading.page.status === 'ok' ? reading.page.sentences.map(({ text }) => text) : [];
    this.#analyses = this.texts.map((text) => known.get(text));
    this.done = this.#analyses.filter(Boolean).length;
    this.report = createReport(reading.page, [], settings);
  }

  /** Calls back whenever there is enough that is new to be worth showing. */
  async analyse(pause: Pause, onProgress?: () => Promise<void>): Promise<void> {
    const total = this.texts.length;
    const batches = analyseInBatches(this.texts, this.#analyses, {
      analyse: (texts) => askWorker('analyse', texts),
      firstVisible: () => firstVisible(total, (index) => this.reading.rangeOf(index)),
    });
    let shown = 0;
    for await (const size of batches) {
      this.done += size;
      if (this.done < total && this.done - shown >= Math.min(shown, total / MOST_EARLY_JUDGINGS)) {
        shown = this.done;
        await onProgress?.();
      }
      await pause();
    }
  }

  /** Early verdicts stand until the whole page is in, or `afresh` is asked for. The model is never run here. */
  async judge(settings: CheckSettings, dismissed: Set<string>, afresh: boolean, pause: Pause): Promise<void> {
    const { page } = this.reading;
    const analyses = [...this.#analyses];
    const isFinal = analyses.every(Boolean);
    if (afresh || isFinal) this.#reports = [];
    this.#reports = await judgePage(page, analyses, settings, { pause, kept: this.#reports });
    const findings: Finding[] = [];
    for (const [index, report] of this.#reports.entries()) {
      if (!report) continue;
      await pause();
      const { quoted, wiki } = page.sentences[index] ?? {};
      const finding = { ...report, index, dismissed: dismissed.has(report.text), quoted, wiki };
      if (listsOf(finding).length > 0) findings.push(finding);
      // Found now, within a slice, so that painting is quick.
      if (finding.verdict === 'expired') this.rangeOf(index);
    }
    this.findings = findings;
    this.isFinal = isFinal;
    this.report = createReport(page, isFinal ? (this.#reports as SentenceReport[]) : [], settings);
  }

  rangeOf(index: number): Range | null {
    if (!this.#ranges.has(index)) this.#ranges.set(index, this.reading.rangeOf(index));
    return this.#ranges.get(index) ?? null;
  }
}
