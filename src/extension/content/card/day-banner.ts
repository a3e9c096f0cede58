import { type DateStyle, type Day, formatDate } from '../../../calendar/index.ts';
import { button, element, Overlay } from './overlay.ts';

/** Says on the page that its highlights are for another day, as they outlast the popup that chose it. */
export class DayBanner {
  #overlay: Overlay;
  #onReturn: () => unknown;

  constructor(signal: AbortSignal, onReturn: () => unknown) {
    this.#overlay = new Overlay('best-before-day', signal);
    this.#onReturn = onReturn;
  }

  show(day: Day | null, style: DateStyle | undefined): void {
    if (!day) return void this.#overlay.hide();
    const text = element('span', {}, 'Highlights for ', element('b', {}, formatDate(day, style)), ', not today');
    const attributes = { role: 'region', 'aria-label': 'Best Before', class: 'note banner' };
    this.#overlay.show(element('div', attributes, text, button('Back to today', this.#onReturn)), document.body);
  }
}
