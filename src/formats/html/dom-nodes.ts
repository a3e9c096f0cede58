// The read-only part of the DOM that src/page uses. A full DOM library takes longer to load than a page takes to check.
import { compile, type Options } from 'css-select';

export class LightNode {
  parentNode: LightNode | null = null;
  previousSibling: LightNode | null = null;
  nextSibling: LightNode | null = null;
  firstChild: LightNode | null = null;
  lastChild: LightNode | null = null;
  readonly nodeType: number;

  constructor(nodeType: number) {
    this.nodeType = nodeType;
  }

  append(child: LightNode): void {
    child.parentNode = this;
    child.previousSibling = this.lastChild;
    if (this.lastChild) this.lastChild.nextSibling = child;
    else this.firstChild = child;
    this.lastChild = child;
  }

  get parentElement(): LightElement | null {
    return this.parentNode instanceof LightElement ? this.parentNode : null;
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

  get nextElementSibling(): LightElement | null {
    return firstElement(this.nextSibling, 'nextSibling');
  }

  get previousElementSibling(): LightElement | null {
    return firstElement(this.previousSibling, 'previousSibling');
  }

  get textContent(): string {
    let text = '';
    for (let node: LightNode | null = this; node; node = following(node, this)) {
      if (node instanceof LightText) text += node.data;
    }
    return text;
  }

  contains(other: LightNode | null): boolean {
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

export class LightText extends LightNode {
  readonly data: string;
  /** Where it stands in the source, entities and all. */
  readonly start: number;
  readonly end: number;

  constructor(data: string, start: number, end: number) {
    super(3);
    this.data = data;
    this.start = start;
    this.end = end;
  }
}

export class LightElement extends LightNode {
  shadowRoot: LightNode | null = null;
  readonly localName: string;
  readonly attributes: readonly { name: string; value: string }[];

  constructor(localName: string, attributes: LightElement['attributes']) {
    super(1);
    this.localName = localName;
    this.attributes = attributes;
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

export class LightDocument extends LightNode {
  constructor() {
    super(9);
  }

  get documentElement(): LightElement | null {
    return this.firstElementChild;
  }

  get body(): LightElement | null {
    return this.documentElement?.children.find((child) => child.localName !== 'head') ?? null;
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

function select(root: LightNode, selector: string, limit: number): LightElement[] {
  const matches = matcher(selector);
  const found: LightElement[] = [];
  for (let node = root.firstChild; node && found.length < limit; node = following(node, root)) {
    if (isElement(node) && matches(node)) found.push(node);
  }
  return found;
}

const adapter: Options<LightNode, LightElement>['adapter'] = {
  isTag: isElement,
  getAttributeValue: (element, name) => element.getAttribute(name) ?? undefined,
  getChildren: (node) => node.childNodes,
  getName: (element) => element.localName,
  getParent: (node) => node.parentNode,
  getSiblings: (node) => node.parentNode?.childNodes ?? [node],
  prevElementSibling: (node) => node.previousElementSibling,
  getText: (node) => node.textContent,
  hasAttrib: (element, name) => element.hasAttribute(name),
  removeSubsets: (nodes) => nodes,
};

const matchers = new Map<string, (element: LightElement) => boolean>();

function matcher(selector: string): (element: LightElement) => boolean {
  const matches = matchers.get(selector) ?? compile(selector, { adapter });
  matchers.set(selector, matches);
  return matches;
}
