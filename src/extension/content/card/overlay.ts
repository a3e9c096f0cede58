// A box of ours over the page. It is in the document only while open, after the body and in the top layer.
import css from './card.css?raw';
import { isOnDarkPage } from './place.ts';

const HTML = 'http://www.w3.org/1999/xhtml';

/** Page text goes in as text nodes only. */
export function element(tag: string, attributes: Record<string, string>, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElementNS(HTML, tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

export function button(label: string, onPress: () => unknown): HTMLElement {
  const made = element('button', { type: 'button' }, label);
  // The page's script can reach the button, but mustn't act for the user. Nor is a double click two presses.
  made.addEventListener('click', ({ isTrusted, detail }) => isTrusted && detail < 2 && onPress());
  return made;
}

export class Overlay {
  box: HTMLElement | null = null;
  readonly root: ShadowRoot;

  constructor(tag: string, signal: AbortSignal) {
    this.root = element(tag, {}).attachShadow({ mode: 'open' });
    signal.addEventListener('abort', () => this.hide());
  }

  /** It is light or dark as the page is around `near`. A box that says the same as the last one is not drawn again. */
  show(box: HTMLElement, near: Node): void {
    if (this.root.host.isConnected && this.box?.textContent === box.textContent) return;
    if (this.root.adoptedStyleSheets.length === 0) this.#addStyles();
    box.popover = 'manual';
    box.tabIndex = -1;
    box.lang = 'en';
    box.style.colorScheme = isOnDarkPage(near) ? 'dark' : 'light';
    const focused = this.root.activeElement?.localName;
    this.box = box;
    this.root.replaceChildren(box);
    if (!this.root.host.isConnected) document.documentElement.append(this.root.host);
    box.showPopover();
    if (focused) this.root.querySelector<HTMLElement>(focused)?.focus({ preventScroll: true });
  }

  hide(): void {
    this.root.host.remove();
    this.box = null;
  }

  /** Not before the first showing, as a check's start is in the way of its first highlight. */
  #addStyles(): void {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    this.root.adoptedStyleSheets.push(sheet);
  }
}
