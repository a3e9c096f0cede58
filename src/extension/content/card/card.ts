import { isHighlighted } from '../../../engine/findings.ts';
import type { PageFinding } from '../../state.ts';
import type { Check } from '../check/check.ts';
import { dismissedContent, findingContent, noticeContent } from './content.ts';
import { Overlay } from './overlay.ts';
import { placeBeside } from './place.ts';

const NOTICE_MS = 6000;

interface Opening {
  id: string;
  /** Where the pointer rested. A card opened by keyboard has none. */
  pointer?: PointerEvent;
}

/** The explanation beside a highlight. It knows only which finding it is for, and asks the check for the rest. */
export class Card {
  #overlay: Overlay;
  #check: Check;
  #opening: Opening | null = null;
  #returnFocusTo: Element | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(check: Check) {
    const { signal } = check;
    this.#check = check;
    this.#overlay = new Overlay('best-before-card', signal);
    signal.addEventListener('abort', () => this.hide());
  }

  /** Listens in the tab's window, or a frame's. */
  watch(view: Window): void {
    const options = { signal: this.#check.signal, capture: true, passive: true };
    view.addEventListener('keydown', ({ key }) => key === 'Escape' && this.hide(), options);
    view.addEventListener('scroll', () => (this.#opening?.pointer ? this.hide() : this.update()), options);
  }

  get isOpen(): boolean {
    return this.#overlay.box !== null;
  }

  contains(event: Event): boolean {
    return event.composedPath().includes(this.#overlay.root.host);
  }

  pointAt(id: string, pointer: PointerEvent): void {
    if (this.#opening?.id !== id) this.#open({ id, pointer });
  }

  /** The pointer has moved on. A card opened by keyboard stays. */
  leave(): void {
    if (this.#opening?.pointer) this.hide();
  }

  /** Taking the focus makes a screen reader read the card, and puts its button one Tab away. */
  focusOn(id: string): void {
    this.#open({ id });
    this.#overlay.box?.focus({ preventScroll: true });
  }

  say(text: string): void {
    this.hide();
    this.#overlay.show(noticeContent(text), document.body ?? document.documentElement);
    this.#timer = setTimeout(() => this.hide(), NOTICE_MS);
  }

  hide(): void {
    clearTimeout(this.#timer);
    if (this.#overlay.root.activeElement && this.#returnFocusTo instanceof HTMLElement) {
      this.#returnFocusTo.focus({ preventScroll: true });
    }
    this.#overlay.hide();
    this.#opening = null;
  }

  /** Makes an open card agree with the check, or closes it if its finding has gone. */
  update(): void {
    if (!this.#opening) return;
    const { id, pointer } = this.#opening;
    const finding = this.#check.find(id);
    const range = finding && this.#check.pass?.rangeOf(finding.index);
    if (!finding || !range) return void this.hide();
    const before = this.#overlay.box?.getBoundingClientRect();
    this.#overlay.show(this.#contentOf(finding, !pointer), range.startContainer);
    const { box } = this.#overlay;
    if (!box) return;
    if (!finding.dismissed || !before || !pointer) return void placeBeside(box, range, pointer);
    // Undo appears where Dismiss was, under the pointer.
    box.style.width = `${before.width}px`;
    box.style.left = `${before.left}px`;
    box.style.top = `${before.bottom - box.offsetHeight}px`;
  }

  #open(opening: Opening): void {
    this.hide();
    this.#opening = opening;
    this.#returnFocusTo = document.activeElement;
    this.update();
  }

  #contentOf(finding: PageFinding, saysPlace: boolean): HTMLElement {
    const { findings, page, chosenDay, unsaved } = this.#check.state();
    const toggle = (): Promise<void> => this.#check.setDismissed(finding.id, !finding.dismissed);
    if (finding.dismissed) return dismissedContent(unsaved === null, toggle);
    const highlighted = findings.filter(isHighlighted);
    const place = highlighted.indexOf(finding) + 1;
    return findingContent(finding, {
      dateStyle: page?.dateStyle,
      day: chosenDay,
      place: saysPlace && place > 0 ? `${place} of ${highlighted.length}` : undefined,
      onDismiss: toggle,
    });
  }
}
