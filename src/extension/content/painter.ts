// Paints ranges with CSS highlights, which leave the page's nodes alone.
import type { HighlightStyle } from '../storage.ts';
import { HIGHLIGHTS, type HighlightKind, highlightCss, highlightName } from './highlight-styles.ts';

type Root = Document | ShadowRoot;

export class Painter {
  /** The document and the shadow roots that have been painted in. */
  readonly roots = new Set<Root>([document]);
  // An adopted sheet is allowed under any content security policy.
  #sheet = new CSSStyleSheet();
  #style: HighlightStyle | null = null;
  #highlights = new Map<string, Highlight>();

  paint(ranges: Record<HighlightKind, Range[]>, style: HighlightStyle): void {
    if (style !== this.#style) this.#sheet.replaceSync(highlightCss(style));
    this.#style = style;
    for (const [priority, kind] of HIGHLIGHTS.entries()) {
      const highlight = new Highlight();
      highlight.priority = priority;
      for (const range of ranges[kind]) {
        highlight.add(range);
        const root = range.startContainer.getRootNode();
        if (root instanceof ShadowRoot) this.roots.add(root);
      }
      this.#highlights.set(highlightName(kind), highlight);
      CSS.highlights.set(highlightName(kind), highlight);
    }
    for (const root of this.roots) {
      if (!root.adoptedStyleSheets.includes(this.#sheet)) root.adoptedStyleSheets.push(this.#sheet);
    }
  }

  erase(): void {
    for (const [name, highlight] of this.#highlights) {
      // After an update, the name may belong to the new content script.
      if (CSS.highlights.get(name) === highlight) CSS.highlights.delete(name);
    }
    for (const root of this.roots) {
      const place = root.adoptedStyleSheets.indexOf(this.#sheet);
      if (place >= 0) root.adoptedStyleSheets.splice(place, 1);
    }
  }
}
