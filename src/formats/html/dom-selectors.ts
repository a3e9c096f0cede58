import { compile, type Options } from 'css-select';
import type { Element, Node } from '../../page/dom.ts';

const adapter: Options<Node, Element>['adapter'] = {
  isTag: (node): node is Element => node.nodeType === 1,
  getAttributeValue: (element, name) => element.getAttribute(name) ?? undefined,
  getChildren: (node) => Array.from((node as Element).childNodes ?? []),
  getName: (element) => element.localName,
  getParent: (node) => node.parentNode,
  getSiblings: (node) => Array.from(node.parentNode?.childNodes ?? [node]),
  prevElementSibling: (node) => (node as Element).previousElementSibling,
  getText: (node) => node.textContent ?? '',
  hasAttrib: (element, name) => element.hasAttribute(name),
  removeSubsets: (nodes) => nodes,
};

const matchers = new Map<string, (element: Element) => boolean>();

export function matcher(selector: string): (element: Element) => boolean {
  const matches = matchers.get(selector) ?? compile(selector, { adapter });
  matchers.set(selector, matches);
  return matches;
}
