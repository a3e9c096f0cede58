// The DOM of src/page/dom.ts. A full DOM library takes longer to load than a page takes to check.
import type { Document, Element, Node, ParentNode, Text } from '../../page/dom.ts';
import { matcher } from './dom-selectors.ts';

/** A page may have millions of nodes, so each kind has only the fields that it needs. */
export abstract class LightNode implements Node {
  parentNode: LightParent | null = null;
  previousSibling: LightNode | null = null;
  nextSibling: LightNode | null = null;
  abstract readonly firstChild: LightNode | null;
  abstract readonly lastChild: LightNode | null;
  abstract get nodeType(): number;
  abstract get textContent(): string;

  get parentElement(): LightElement | null {
    return this.parentNode instanceof LightElement ? this.parentNode : null;
  }

  get nextElementSibling(): LightElement | null {
    return firstElement(this.nextSibling, 'nextSibling');
  }

  get previousElementSibling(): LightElement | null {
    return firstElement(this.previousSibling, 'previousSibling');
  }

  remove(): void {
    const { parentNode, previousSibling, nextSibling } = this;
    if (!parentNode) return;
    if (previousSibling) previousSibling.nextSibling = nextSibling;
    else parentNode.firstChild = nextSibling;
    if (nextSibling) nextSibling.previousSibling = previousSibling;
    else parentNode.lastChild = previousSibling;
    this.parentNode = this.previousSibling = this.nextSibling = null;
  }
}

export class LightText extends LightNode implements Text {
  data: string;
  /** Where it stands in the source. Entities and stray tags make that longer than `data`. */
  start: number;
  end: number;

  constructor(data: string, start = 0, end = start) {
    super();
    this.data = data;
    this.start = start;
    this.end = end;
  }

  get nodeType(): number {
    return 3;
  }

  get lastChild(): null {
    return null;
  }

  get firstChild(): null {
    return null;
  }

  get textContent(): string {
    return this.data;
  }
}

/** As it is, a document fragment. */
export class LightParent extends LightNode implements ParentNode {
  firstChild: LightNode | null = null;
  lastChild: LightNode | null = null;

  get nodeType(): number {
    return 11;
  }

  append(child: LightNode): void {
    this.insertBefore(child, null);
  }

  insertBefore(child: LightNode, next: LightNode | null): void {
    const previous = next ? next.previousSibling : this.lastChild;
    child.parentNode = this;
    child.previousSibling = previous;
    child.nextSibling = next;
    if (previous) previous.nextSibling = child;
    else this.firstChild = child;
    if (next) next.previousSibling = child;
    else this.lastChild = child;
  }

  get childNodes(): LightNode[] {
    const nodes: LightNode[] = [];
    for (let node = this.firstChild; node; node = node.nextSibling) nodes.push(node);
    return nodes;
  }

  get children(): LightElement[] {
    return this.childNodes.filter(isElement);
  }

  get firstElementChild(): LightElement | null {
    return firstElement(this.firstChild, 'nextSibling');
  }

  get textContent(): string {
    let text = '';
    for (let node: LightNode | null = this; node; node = following(node, this)) {
      if (node instanceof LightText) text += node.data;
    }
    return text;
  }

  contains(other: Node | null): boolean {
    let node = other;
    while (node && node !== this) node = node.parentNode;
    return node === this;
  }

  querySelector(selector: string): LightElement | null {
    return select(this, selector, 1)[0] ?? null;
  }

  querySelectorAll(selector: string): LightElement[] {
    return select(this, selector, Number.POSITIVE_INFINITY);
  }
}

export class LightElement extends LightParent implements Element {
  /** Few elements have one, so it is added only to those. */
  declare shadowRoot?: LightParent;
  readonly localName: string;
  attributes: readonly { name: string; value: string }[];

  constructor(localName: string, attributes: LightElement['attributes']) {
    super();
    this.localName = localName;
    this.attributes = attributes;
  }

  override get nodeType(): number {
    return 1;
  }

  get id(): string {
    return this.getAttribute('id') ?? '';
  }

  getAttribute(name: string): string | null {
    for (const attribute of this.attributes) if (attribute.name === name) return attribute.value;
    return null;
  }

  hasAttribute(name: string): boolean {
    return this.getAttribute(name) !== null;
  }

  matches(selector: string): boolean {
    return matcher(selector)(this);
  }

  closest(selector: string): LightElement | null {
    const matches = matcher(selector);
    let element: LightElement | null = this;
    while (element && !matches(element)) element = element.parentElement;
    return element;
  }
}

export class LightDocument extends LightParent implements Document {
  override get nodeType(): number {
    return 9;
  }

  /** An XML file may have none. */
  get documentElement(): LightElement {
    return this.firstElementChild ?? new LightElement('html', []);
  }

  get body(): LightElement | null {
    return this.documentElement.children.find((child) => child.localName !== 'head') ?? null;
  }
}

function isElement(node: LightNode): node is LightElement {
  return node.nodeType === 1;
}

function firstElement(from: LightNode | null, step: 'nextSibling' | 'previousSibling'): LightElement | null {
  let node = from;
  while (node && !isElement(node)) node = node[step];
  return node;
}

/** The next node in document order, staying inside `root`. */
function following(from: LightNode, root: LightNode): LightNode | null {
  if (from.firstChild) return from.firstChild;
  for (let node: LightNode | null = from; node && node !== root; node = node.parentNode) {
    if (node.nextSibling) return node.nextSibling;
  }
  return null;
}

function select(root: LightParent, selector: string, limit: number): LightElement[] {
  const matches = matcher(selector);
  const found: LightElement[] = [];
  for (let node = root.firstChild; node && found.length < limit; node = following(node, root)) {
    if (isElement(node) && matches(node)) found.push(node);
  }
  return found;
}
