import type { DateStyle } from '../../calendar/index.ts';
import type { Finding } from '../../engine/findings.ts';
import css from './card.css?raw';
import { dismissedContent, findingContent, noticeContent } from './card-content.ts';
import { isOnDarkPage, placeBeside } from './card-place.ts';
import type { Mark } from './view.ts';

const NOTICE_MS = 6000;

/** Resolves to whether the choice was stored. */
type SetDismissed = (finding: Finding, dismissed: boolean) => Promise<boolean>;

interface Opening {
  mark: Mark;
  /** Where the pointer rested; a card opened by keyboard has its place in the list instead. */
  pointer?: PointerEvent;
  place?: string;
}

/** The explanation beside a highlight. It is in the document only while open, after the body and in the top layer. */
export class Card {
  dateStyle: DateStyle | undefined;
  #host = document.createElement('best-before-card');
  #root = this.#host.attachShadow({ mode: 'open' });
  #box: HTMLElement | null = null;
  #opening: Opening | null = null;
  #returnFocusTo: Element | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #setDismissed: SetDismissed;

  constructor(signal: AbortSignal, setDismissed: SetDismissed) {
    this.#setDismissed = setDismissed;
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    this.#root.adoptedStyleSheets.push(sheet);
    const options = { signal, capture: true, passive: true };
    addEventListener('keydown', ({ key }) => key === 'Escape' && this.hide(), options);
    addEventListener('scroll', () => (this.#opening?.pointer ? this.hide() : this.#place()), options);
    signal.addEventListener('abort', () => this.hide());
  }

  get isOpen(): boolean {
    return this.#box !== null;
  }

  contains(event: Event): boolean {
    return event.composedPath().includes(this.#host);
  }

  pointAt(mark: Mark, pointer: PointerEvent): void {
    if (this.#opening?.mark.finding.text !== mark.finding.text) this.#open({ mark, pointer });
  }

  /** The pointer has moved on. A card opened by keyboard stays. */
  leave(): void {
    if (this.#opening?.pointer) this.hide();
  }

  /** Taking the focus makes a screen reader read the card, and puts its button one Tab away. */
  focusOn(mark: Mark, place: string): void {
    this.#open({ mark, place });
  }

  say(text: string): void {
    this.hide();
    this.#show(noticeContent(text), document.body);
    this.#timer = setTimeout(() => this.hide(), NOTICE_MS);
  }

  hide(): void {
    clearTimeout(this.#timer);
    if (this.#root.activeElement && this.#returnFocusTo instanceof HTMLElement) {
      this.#returnFocusTo.focus({ preventScroll: true });
    }
    this.#host.remove();
    this.#box = null;
    this.#opening = null;
  }

  #open(opening: Opening): void {
    this.hide();
    this.#opening = opening;
    this.#returnFocusTo = document.activeElement;
    this.#showFinding(opening);
    if (!opening.pointer) this.#box?.focus({ preventScroll: true });
  }

  #showFinding(opening: Opening): void {
    const { mark, place } = opening;
    const setDismissed = async (dismissed: boolean): Promise<void> => {
      const isRemembered = await this.#setDismissed(mark.finding, dismissed);
      if (this.#opening !== opening) return;
      if (dismissed) this.#swapForUndo(dismissedContent(isRemembered, () => setDismissed(false)));
      else this.#showFinding(opening);
      this.#root.querySelector('button')?.focus({ preventScroll: true });
    };
    const onDismiss = (): Promise<void> => setDismissed(true);
    this.#show(
      findingContent(mark.finding, { dateStyle: this.dateStyle, place, onDismiss }),
      mark.range.startContainer,
    );
    this.#place();
  }

  /** Undo appears where Dismiss was, under the pointer. */
  #swapForUndo(box: HTMLElement): void {
    const { left = 0, bottom = 0 } = this.#box?.getBoundingClientRect() ?? {};
    this.#show(box, this.#opening?.mark.range.startContainer ?? document.body);
    box.style.left = `${left}px`;
    box.style.top = `${bottom - box.offsetHeight}px`;
  }

  #show(box: HTMLElement, near: Node): void {
    box.popover = 'manual';
    box.tabIndex = -1;
    box.lang = 'en';
    box.style.colorScheme = isOnDarkPage(near) ? 'dark' : 'light';
    this.#box = box;
    this.#root.replaceChildren(box);
    if (!this.#host.isConnected) document.documentElement.append(this.#host);
    box.showPopover();
  }

  #place(): void {
    if (this.#box && this.#opening) placeBeside(this.#box, this.#opening.mark.range, this.#opening.pointer);
  }
}
