// The part of the DOM that reading a page may use. A browser's DOM has all of it, and so has the command's light one
// (src/formats/html/dom-nodes.ts). What only a browser can tell is optional.

export interface Node {
  readonly nodeType: number;
  readonly textContent: string | null;
  readonly parentNode: ParentNode | null;
  readonly parentElement: Element | null;
  readonly previousSibling: Node | null;
  readonly nextSibling: Node | null;
  readonly firstChild: Node | null;
  readonly lastChild: Node | null;
  readonly ownerDocument?: globalThis.Document | null;
}

export interface Text extends Node {
  readonly data: string;
}

type List<Item> = ArrayLike<Item> & Iterable<Item>;

export interface ParentNode extends Node {
  readonly childNodes: List<Node>;
  readonly children: List<Element>;
  readonly firstElementChild: Element | null;
  contains(other: Node | null): boolean;
  querySelector(selector: string): Element | null;
  querySelectorAll(selector: string): List<Element>;
}

export interface Element extends ParentNode {
  readonly localName: string;
  readonly id: string;
  readonly textContent: string;
  readonly attributes: List<{ name: string; value: string }>;
  readonly previousElementSibling: Element | null;
  readonly nextElementSibling: Element | null;
  readonly shadowRoot?: ParentNode | null;
  getAttribute(name: string): string | null;
  hasAttribute(name: string): boolean;
  matches(selector: string): boolean;
  closest(selector: string): Element | null;
  checkVisibility?(options: CheckVisibilityOptions): boolean;
}

export interface Document extends ParentNode {
  readonly documentElement: Element;
  readonly body: Element | null;
  readonly contentType?: string;
}

export type Frame = Element & Partial<Pick<HTMLIFrameElement, 'clientWidth' | 'clientHeight' | 'contentDocument'>>;
