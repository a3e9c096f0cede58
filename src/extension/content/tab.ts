import { isHighlighted } from '../../engine/findings.ts';
import { pageAddress } from '../address.ts';
import { coalesce } from '../coalesce.ts';
import { askWorker, isOrphaned } from '../messages.ts';
import { IDLE, type TabState } from '../state.ts';
import { Check } from './check/check.ts';
import { View } from './view/view.ts';
import { HistorySearch } from './wiki/history.ts';
import { Tagging } from './wiki/tagging.ts';

/** Each word of progress redraws the badge and the popup, which costs more than a batch of the model's. */
const PROGRESS_MS = 200;

/** Starts and ends the checks of one document, and tells the rest of the extension when its state changes. */
export class Tab {
  check: Check | null = null;
  view: View | null = null;
  history: HistorySearch | null = null;
  tagging: Tagging | null = null;
  #ending = new AbortController();
  #broadcastAt = 0;
  #progressTimer: ReturnType<typeof setTimeout> | undefined;
  #address = pageAddress(location.href);

  constructor() {
    // In the back/forward cache the page lost its badge, and missed any change of settings.
    addEventListener('pageshow', ({ persisted }) => {
      if (!persisted || !this.check) return;
      if (isOrphaned()) this.clear();
      else this.start();
    });
  }

  state(): TabState {
    if (!this.check) return IDLE;
    return { ...this.check.state(), history: this.history?.state() ?? null, tagging: this.tagging?.state() ?? null };
  }

  countHighlighted(): number {
    return this.check?.findings.filter(isHighlighted).length ?? 0;
  }

  start(): void {
    if (this.state().status === 'error') this.clear();
    if (!this.check) {
      this.#ending = new AbortController();
      this.check = new Check(this.#ending.signal, this.#changed);
      this.view = new View(this.check, () => this.clear());
      this.tagging = new Tagging(this.check, this.#broadcast);
      this.history = new HistorySearch(this.check, this.tagging, this.#broadcast);
    }
    void this.check.read();
    void this.#broadcast();
  }

  clear(): void {
    this.#ending.abort();
    this.check = null;
    this.view = null;
    this.history = null;
    this.tagging = null;
    void this.#broadcast();
  }

  /** A check ends when the page's own script goes to another page. */
  onNavigation(listener: () => void): void {
    navigation.addEventListener('currententrychange', ({ navigationType }) => {
      const address = pageAddress(location.href);
      if (address === this.#address) return;
      this.#address = address;
      // Forums and endless feeds replace the address as the reader scrolls.
      if (navigationType === 'replace' && this.view) return this.view.followAddress();
      this.clear();
      listener();
    });
  }

  #changed = (): void => {
    this.view?.show();
    clearTimeout(this.#progressTimer);
    const isUnderWay = this.check?.result?.shown.isFinal === false;
    const wait = isUnderWay ? this.#broadcastAt + PROGRESS_MS - performance.now() : 0;
    if (wait > 0) this.#progressTimer = setTimeout(this.#broadcast, wait);
    else void this.#broadcast();
  };

  #broadcast = coalesce(() => {
    this.#broadcastAt = performance.now();
    return askWorker('changed', this.countHighlighted()).catch(() => {});
  });
}
