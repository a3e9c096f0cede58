import type { Element, Node } from '../dom.ts';

/** Gives an element's children as they are drawn: those of its open shadow root, or those slotted into it. */
export function renderedTree(): (element: Element) => Node[] {
  // For each shadow root met so far, its host's children by the name of their slot.
  const waiting = new Map<Node, Map<string, Node[]>>();
  return (element) => {
    if (element.shadowRoot) {
      waiting.set(element.shadowRoot, bySlot(childrenOf(element)));
      return childrenOf(element.shadowRoot);
    }
    if (element.localName !== 'slot') return childrenOf(element);
    const slots = waiting.get(rootOf(element));
    const name = element.getAttribute('name') ?? '';
    const slotted = slots?.get(name);
    slots?.delete(name);
    return slotted ?? childrenOf(element);
  };
}

function bySlot(nodes: Node[]): Map<string, Node[]> {
  const slots = new Map<string, Node[]>();
  for (const node of nodes) {
    const name = (node.nodeType === 1 && (node as Element).getAttribute('slot')) || '';
    const slotted = slots.get(name) ?? [];
    slotted.push(node);
    slots.set(name, slotted);
  }
  return slots;
}

function rootOf(node: Node): Node {
  let root = node;
  while (root.parentNode) root = root.parentNode;
  return root;
}

function childrenOf(parent: Node): Node[] {
  const nodes: Node[] = [];
  for (let node = parent.firstChild; node; node = node.nextSibling) nodes.push(node);
  return nodes;
}
