import { localDay } from '../../calendar/index.ts';
import type { Report } from '../../expiry/types.ts';
import { InputError } from '../../limits.ts';
import { readPage } from '../../page/read.ts';
import { coalesce } from '../coalesce.ts';
import { askWorker, isOrphaned, messageOf } from '../messages.ts';
import { IDLE, type TabState } from '../state.ts';
import { Choices } from './choices.ts';
import { Pass } from './pass.ts';
import { createPause, type Pause } from './pause.ts';

/** The check of one address. It lasts, through any re-reading of the page, until its signal is aborted. */
export class Check {
  readonly signal: AbortSignal;
  readonly choices: Choices;
  /** The reading on show. A later one replaces it only when finished, so highlights don't flicker. */
  pass: Pass | null = null;
  /** Settles when the first result or failure is in. */
  finished: Promise<void> | null = null;
  /** A reading that has been analysed and awaits its verdicts. */
  #ready: Pass | null = null;
  #error: string | null = null;
  #choicesChanged = false;
  #pause: Pause;
  #onChange: () => void;

  constructor(signal: AbortSignal, onChange: () => void) {
    this.signal = signal;
    this.#pause = createPause(signal);
    this.#onChange = onChange;
    this.choices = new Choices(signal, () => {
      this.#choicesChanged = true;
      return this.#review();
    });
    // The model loads while the page is read. A failure shows when it is asked to analyse.
    askWorker('wake').catch(() => {});
  }

  state(): TabState {
    const { notes, day, unsaved } = this.choices;
    const base = { ...IDLE, error: this.#error, userDate: notes.date, chosenDay: day, unsaved };
    if (this.#error) return { ...base, status: 'error' };
    if (!this.pass) return { ...base, status: 'checking' };
    const { reading, report, findings, done, texts, isFinal } = this.pass;
    const { status, url, title, kind, dateStyle } = reading.page;
    return {
      ...base,
      status: status !== 'ok' ? status : isFinal ? 'done' : 'checking',
      progress: { done, total: texts.length },
      page: { url, title, kind, dateStyle, dates: report.dates },
      findings,
    };
  }

  report(): Report | null {
    return this.pass?.isFinal ? this.pass.report : null;
  }

  /** Reads the page, or reads it again. Only new sentences go to the model. */
  read(): Promise<void> {
    const reading = this.#read();
    this.finished ??= reading;
    return reading;
  }

  async setDismissed(index: number, dismissed: boolean): Promise<void> {
    const text = this.pass?.texts[index];
    if (text !== undefined) await this.choices.setDismissed(text, dismissed);
  }

  #read = this.#job(async () => {
    const options = { url: location.href, today: localDay(new Date()), pause: this.#pause };
    const [reading] = await Promise.all([readPage(document, options), this.choices.load()]);
    const pass = new Pass(reading, this.choices.checkSettings(), this.pass);
    if (this.pass?.texts.length) {
      await pass.analyse(this.#pause);
    } else {
      this.pass = pass;
      await pass.analyse(this.#pause, this.#review);
    }
    this.#ready = pass;
    this.#error = null;
    await this.#review();
  });

  #review = this.#job(async () => {
    const pass = this.#ready ?? this.pass;
    const afresh = this.#choicesChanged;
    this.#ready = null;
    this.#choicesChanged = false;
    await pass?.judge(this.choices.checkSettings(), new Set(this.choices.notes.dismissed), afresh, this.#pause);
    if (pass) this.pass = pass;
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
