// Notices when the page's text changes. It sets a timer only after such a change, and never in a hidden tab.
import { elementOf, isElement } from './viewport.ts';

const SHORTEST_WAIT_MS = 300;
const SUSPECT_WAIT_MS = 1200;
const LONGEST_WAIT_MS = 10_000;
const WATCHED = { childList: true, characterData: true, subtree: true, attributeFilter: ['hidden', 'open'] };
const NOT_PROSE = 'script, style, textarea, select, [contenteditable]:not([contenteditable="false"])';
// Clocks and counters tick all day, and are shorter than this.
const SHORTEST_PROSE = 25;

function isProse(node: Node): boolean {
  if (isElement(node) && node.shadowRoot) return true;
  return (node.textContent?.length ?? 0) >= SHORTEST_PROSE && !(isElement(node) && node.matches(NOT_PROSE));
}

export interface Follower {
  /** Whether a change in this element may have spoilt a highlight. */
  holdsHighlight(element: Element): boolean;
  /** Reads the page again, and says whether that was worth doing. */
  reread(): Promise<boolean>;
}

export class ChangeWatcher {
  #observer = new MutationObserver((records) => {
    if (!this.#isDue && records.some((record) => this.#matters(record))) this.#isDue = true;
    this.#schedule();
  });
  #observed = new WeakSet<Node>();
  #follower: Follower;
  #signal: AbortSignal;
  #isDue = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #wait = SHORTEST_WAIT_MS;

  constructor(signal: AbortSignal, follower: Follower) {
    this.#follower = follower;
    this.#signal = signal;
    document.addEventListener('visibilitychange', () => this.#schedule(), { signal });
    signal.addEventListener('abort', () => {
      this.#observer.disconnect();
      clearTimeout(this.#timer);
    });
    this.observe(document);
  }

  observe(root: Node): void {
    if (!this.#observed.has(root)) this.#observer.observe(root, WATCHED);
    this.#observed.add(root);
  }

  /** Asks for a reading though the text may not have changed. */
  suspect(): void {
    this.#isDue = true;
    this.#wait = Math.min(this.#wait, SUSPECT_WAIT_MS);
    this.#schedule();
  }

  #matters({ type, target, addedNodes, removedNodes }: MutationRecord): boolean {
    const element = elementOf(target);
    if (element?.closest(NOT_PROSE)) return false;
    if (element && this.#follower.holdsHighlight(element)) return true;
    // Our own card comes and goes beside the body.
    const changed = type === 'childList' ? [...addedNodes, ...removedNodes] : [target];
    return changed.some((node) => (target !== document.documentElement || node.nodeName === 'BODY') && isProse(node));
  }

  #schedule(): void {
    if (!this.#isDue || this.#timer !== undefined || document.hidden || this.#signal.aborted) return;
    this.#timer = setTimeout(async () => {
      this.#isDue = false;
      // Adverts and tickers would otherwise keep us reading.
      this.#wait = (await this.#follower.reread()) ? SHORTEST_WAIT_MS : Math.min(LONGEST_WAIT_MS, this.#wait * 2);
      this.#timer = undefined;
      this.#schedule();
    }, this.#wait);
  }
}
