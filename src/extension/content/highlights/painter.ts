// Paints ranges with CSS highlights, which leave the page's nodes alone.
import type { HighlightStyle } from '../../storage.ts';
import { elementOf, isShadowRoot } from '../view/viewport.ts';
import { HIGHLIGHTS, type HighlightKind, highlightName, highlightRules } from './styles.ts';

type Root = Document | ShadowRoot;

const SCOPE_DEPTH = 5;
const INLINE = /^(a|b|i|em|strong|span|code|time)$/;
// So many elements inherit our styles in the time that one matches them, so plain paragraphs are styled through their parent.
const INHERITS_PER_MATCH = 5;
// In Firefox an element doesn't inherit its parent's highlight styles, so there they must apply to all elements.
const CAN_SCOPE = !CSS.supports('-moz-appearance', 'none');

// Counting an element's children walks them all.
const plainness = new WeakMap<Element, boolean>();

function isPlain(parent: Element): boolean {
  const answer =
    plainness.get(parent) ?? parent.getElementsByTagName('*').length < parent.childElementCount * INHERITS_PER_MATCH;
  plainness.set(parent, answer);
  return answer;
}

/**
 * A selector for the element that holds the range, and for its like: `main>div>p`. A rule for all elements would
 * make the browser restyle the whole page, which takes 100 ms on a long Wikipedia article.
 */
function scopeOf({ commonAncestorContainer: holder }: Range): string {
  if (isShadowRoot(holder.nodeType === Node.TEXT_NODE ? holder.parentNode : holder)) return ':host';
  const tags: string[] = [];
  let block = elementOf(holder);
  while (block?.parentElement && INLINE.test(block.localName)) block = block.parentElement;
  const parent = block?.parentElement;
  if (parent && isPlain(parent)) block = parent;
  for (let element = block; element && tags.length < SCOPE_DEPTH; element = element.parentElement) {
    tags.unshift(CSS.escape(element.localName));
  }
  return tags.join('>');
}

const isSame = (one: Range[], other: Range[]): boolean =>
  one.length === other.length && one.every((range, place) => range === other[place]);

export class Painter {
  /** The document and the shadow roots that have been painted in. */
  readonly roots = new Set<Root>();
  #view: Window & typeof globalThis;
  // An adopted sheet is allowed under any content security policy.
  #sheet: CSSStyleSheet;
  #style: HighlightStyle | null = null;
  #scopes = new Set<string>();
  /** Firefox doesn't let a content script list a highlight's ranges. */
  #highlights = new Map<string, { highlight: Highlight; ranges: Range[] }>();
  #styled = new WeakSet<Range>();

  constructor(view: Window & typeof globalThis) {
    this.#view = view;
    this.#sheet = new view.CSSStyleSheet();
    this.roots.add(view.document);
  }

  /** A highlight that hasn't changed is left alone, as a page may have thousands of ranges. */
  paint(ranges: Record<HighlightKind, Range[]>, style: HighlightStyle): void {
    if (style !== this.#style) {
      this.#style = style;
      this.#sheet.replaceSync('');
      this.#scopes.clear();
      this.#highlights.clear();
      this.#styled = new WeakSet();
    }
    for (const [priority, kind] of HIGHLIGHTS.entries()) {
      const name = highlightName(kind);
      const [wanted, last] = [ranges[kind], this.#highlights.get(name)];
      if (last && this.#view.CSS.highlights.get(name) === last.highlight && isSame(last.ranges, wanted)) continue;
      const highlight = new this.#view.Highlight();
      highlight.priority = priority;
      for (const range of wanted) {
        highlight.add(range);
        if (this.#styled.has(range)) continue;
        this.#styled.add(range);
        this.#addRules(style, CAN_SCOPE ? scopeOf(range) : '');
        const root = range.startContainer.getRootNode();
        if (isShadowRoot(root)) this.roots.add(root);
      }
      this.#highlights.set(name, { highlight, ranges: wanted });
      this.#view.CSS.highlights.set(name, highlight);
    }
    for (const root of this.roots) {
      if (!root.adoptedStyleSheets.includes(this.#sheet)) root.adoptedStyleSheets.push(this.#sheet);
    }
  }

  erase(): void {
    for (const [name, { highlight }] of this.#highlights) {
      // After an update, the name may belong to the new content script.
      if (this.#view.CSS.highlights.get(name) === highlight) this.#view.CSS.highlights.delete(name);
    }
    for (const root of this.roots) {
      const place = root.adoptedStyleSheets.indexOf(this.#sheet);
      if (place >= 0) root.adoptedStyleSheets.splice(place, 1);
    }
  }

  #addRules(style: HighlightStyle, scope: string): void {
    if (this.#scopes.has(scope)) return;
    this.#scopes.add(scope);
    for (const rule of highlightRules(style, scope)) this.#sheet.insertRule(rule, this.#sheet.cssRules.length);
  }
}
