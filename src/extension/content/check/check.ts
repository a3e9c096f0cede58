import { localDay } from '../../../calendar/index.ts';
import { createReport } from '../../../expiry/judge.ts';
import type { Report, SentenceReport } from '../../../expiry/types.ts';
import { InputError } from '../../../limits.ts';
import type { Pause } from '../../../page/content/walk.ts';
import { readPage } from '../../../page/read.ts';
import { pageAddress } from '../../address.ts';
import { coalesce } from '../../coalesce.ts';
import { askWorker, isOrphaned, messageOf } from '../../messages.ts';
import { IDLE, type PageFinding, type TabState } from '../../state.ts';
import { Choices } from '../choices/choices.ts';
import { type Marks, markUp } from '../highlights/marks.ts';
import { createPause, unlessOvertaken } from '../pause.ts';
import { notAPage } from './document-kind.ts';
import { type Judgement, judge } from './judgement.ts';
import { Pass } from './pass.ts';

/** The check of one page. It lasts, through any re-reading of the page, until its signal is aborted. */
export class Check {
  readonly signal: AbortSignal;
  readonly choices: Choices;
  /** Settles when the first result or failure is in. */
  finished: Promise<void> | null = null;
  /** The id of the finding last gone to. */
  cursor: string | null = null;
  /** All that is on show. It is replaced in one step, so no surface can see half of a change. */
  #result: (Judgement & { marks: Marks }) | null = null;
  /** The reading to judge. A later one takes its place only when analysed, so highlights don't flicker. */
  #pass: Pass | undefined;
  #error: string | null = null;
  #readsEverything = false;
  #notAPage = notAPage(document.contentType);
  #pause: Pause;
  #onChange: () => void;

  constructor(signal: AbortSignal, onChange: () => void) {
    this.signal = signal;
    this.#pause = createPause(signal);
    this.#onChange = onChange;
    this.choices = new Choices(signal, () => this.#review());
    // The model loads while the page is read. A failure shows when it is asked to analyse.
    askWorker('wake').catch(() => {});
  }

  get result(): (Judgement & { marks: Marks }) | null {
    return this.#error ? null : this.#result;
  }

  get pass(): Pass | undefined {
    return this.result?.pass;
  }

  get findings(): PageFinding[] {
    return this.result?.findings ?? IDLE.findings;
  }

  find(id: string | null): PageFinding | undefined {
    return this.findings.find((finding) => finding.id === id);
  }

  state(): TabState {
    if (this.#notAPage) return { ...IDLE, status: this.#notAPage };
    if (!this.result) return { ...IDLE, status: this.#error ? 'error' : 'checking', error: this.#error };
    const { pass, inputs, shown, findings, expiries, moreExpiries } = this.result;
    const { status, url, title, kind, dateStyle, sentences, unread } = pass.reading.page;
    const { dates } = createReport(pass.reading.page, [], shown.settings);
    const chosen = this.find(this.cursor);
    return {
      ...IDLE,
      status: status !== 'ok' ? status : shown.isFinal ? 'done' : 'checking',
      progress: { done: shown.reports.filter(Boolean).length, total: pass.texts.length },
      page: {
        url,
        title,
        kind,
        dateStyle,
        dates,
        unread,
        hasPosts: sentences.some(({ posted }) => posted !== undefined),
      },
      userDate: inputs.notes.date,
      chosenDay: inputs.day,
      unsaved: inputs.unsaved,
      findings,
      expiries,
      moreExpiries,
      chosen: chosen && !chosen.dismissed ? chosen.id : null,
    };
  }

  report(): Report | null {
    if (!this.result?.shown.isFinal) return null;
    const { pass, shown } = this.result;
    return createReport(pass.reading.page, shown.reports as SentenceReport[], shown.settings);
  }

  /** Reads the page, or reads it again. Only new sentences go to the model. */
  read(): Promise<void> {
    const reading = this.#read();
    this.finished ??= reading;
    return reading;
  }

  readEverything(): Promise<void> {
    this.#readsEverything = true;
    return this.read();
  }

  choose(id: string): void {
    this.cursor = id;
    this.#onChange();
  }

  async setDismissed(id: string, dismissed: boolean): Promise<void> {
    const finding = this.find(id);
    if (finding) await this.choices.setDismissed(finding.text, dismissed);
  }

  #read = this.#job(async () => {
    if (this.#notAPage) return;
    await this.#pause();
    const options = {
      url: location.href,
      today: localDay(new Date()),
      pause: this.#pause,
      everything: this.#readsEverything,
    };
    const [reading] = await Promise.all([readPage(document, options), this.choices.loadSettings()]);
    const pass = new Pass(reading, this.#pass);
    const isFirst = !this.#pass?.texts.length;
    if (!isFirst) await pass.analyse(this.#pause);
    // If the address has changed since, so may the story have, and another reading is on its way.
    if (!isFirst && pageAddress(options.url) !== pageAddress(location.href)) return;
    await this.choices.notes.read(reading.page, pageAddress(options.url));
    this.#pass = pass;
    this.#error = null;
    if (isFirst) await pass.analyse(this.#pause, this.#review);
    await this.#review();
  });

  #review = this.#job(async () => {
    const [pass, inputs] = [this.#pass, this.choices.inputs()];
    if (!pass) return;
    const show = async (pause: Pause): Promise<void> => {
      const judgement = await judge(pass, inputs, this.#result, pause);
      this.#result = { ...judgement, marks: await markUp(judgement, pause) };
    };
    await show(this.#pause);
    if (!this.#result?.shown.isRough) return;
    this.#onChange();
    // The exact verdicts give way to the next day of a drag.
    await unlessOvertaken(this.#pause, () => this.choices.inputs().day !== inputs.day, show);
  });

  /** A job ends by showing its result or its failure, unless the check has ended first. */
  #job(task: () => Promise<void>): () => Promise<void> {
    return coalesce(async () => {
      try {
        await task();
      } catch (error) {
        if (isOrphaned()) return;
        this.#error = error instanceof InputError ? error.message : `The check failed: ${messageOf(error)}`;
      }
      if (!this.signal.aborted) this.#onChange();
    });
  }
}
