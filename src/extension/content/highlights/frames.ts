// Text in a frame from the same site. Each frame has its own highlights, events and coordinates.
import type { HighlightStyle } from '../../storage.ts';
import { Painter } from './painter.ts';
import type { HighlightKind } from './styles.ts';

/** Paints each range in the document that holds it. */
export class Painters {
  #painters = new Map<Document, Painter>();

  /** The documents and shadow roots that have been painted in. */
  get roots(): Node[] {
    return [...this.#painters.values()].flatMap(({ roots }) => [...roots]);
  }

  paint(documents: Document[], ranges: Record<HighlightKind, Range[]>, style: HighlightStyle): void {
    for (const shown of documents) {
      if (shown.defaultView && !this.#painters.has(shown)) this.#painters.set(shown, new Painter(shown.defaultView));
    }
    for (const [shown, painter] of this.#painters) {
      const isHere = (range: Range): boolean => range.startContainer.ownerDocument === shown;
      const own = Object.entries(ranges).map(([kind, all]) => [kind, all.filter(isHere)]);
      // A frame that has been removed, or has gone to another page, leaves its document with no window.
      if (shown.defaultView) painter.paint(Object.fromEntries(own), style);
      else this.#painters.delete(shown);
    }
  }

  erase(): void {
    for (const [shown, painter] of this.#painters) if (shown.defaultView) painter.erase();
  }
}

/** Calls back when a frame that we may read has loaded a page, which changes no node of the document around it. */
export function onFrameLoad(outer: Document, signal: AbortSignal, listener: () => void): void {
  const onLoad = ({ target }: Event): unknown => (target as HTMLIFrameElement).contentDocument && listener();
  outer.addEventListener('load', onLoad, { signal, capture: true });
}
