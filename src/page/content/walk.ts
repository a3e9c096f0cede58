import type { Element, Text } from '../dom.ts';
import { checkNesting, checkSize } from '../limits.ts';
import { type Block, BlockCollector, type Box } from './blocks.ts';
import { isBlock, isCode, isEditor, isHidden, isNotText, isQuotation, roleOf } from './elements.ts';
import { isPlainMark } from './raised-marks.ts';
import { renderedTree } from './rendered-tree.ts';
import { createSieve } from './sieve.ts';

/** A page's text in reading order. Each box comes before those inside it. */
export interface PageLayout {
  boxes: [Box, ...Box[]];
  blocks: Block[];
  /** The frames and preformatted text that were passed over. */
  insets: Element[];
}

export type Pause = () => Promise<void>;

const NODES_PER_PAUSE = 300;
const INSET = /^(?:i?frame|pre)$/;

export function isUnread(element: Element): boolean {
  return isNotText(element) || (mayShowText(element) && isHidden(element));
}

/** Asking whether an element is hidden is the dearest step of a walk, and pictures and icons needn't be asked. */
function mayShowText(element: Element): boolean {
  return element.firstChild !== null || Boolean(element.shadowRoot) || /^(?:br|slot)$/.test(element.localName);
}

/** Reads the tree as it is rendered, through open shadow roots, leaving out the elements that `omits` names. */
export async function walk(root: Element, omits: (element: Element) => boolean, pause: Pause): Promise<PageLayout> {
  const childrenOf = renderedTree();
  const collector = new BlockCollector(createSieve());
  const top = createBox(root, null);
  const boxes: PageLayout['boxes'] = [top];
  const stack = [
    { box: top, nodes: isEditor(root) ? [] : childrenOf(root).reverse(), blocksBefore: 0, boxesBefore: 1 },
  ];
  const insets: Element[] = [];
  let steps = 0;
  let characters = 0;
  for (let frame = stack.at(-1); frame; frame = stack.at(-1)) {
    if (++steps % NODES_PER_PAUSE === 0) await pause();
    const node = frame.nodes.pop();
    if (!node) {
      if (isBlock(frame.box.element)) collector.end();
      stack.pop();
      // A box with no text in it counts for nothing, and a big table has a million.
      if (collector.added === frame.blocksBefore) boxes.length = frame.boxesBefore;
    } else if (node.nodeType === 3) {
      characters += (node as Text).data.length;
      checkSize(characters);
      collector.addText(node as Text, frame.box);
    } else if (node.nodeType === 1) {
      const element = node as Element;
      if (omits(element) || isPlainMark(element, collector.open)) {
        collector.omit(element);
        if (isBlock(element) && !isHidden(element)) collector.end();
        if (INSET.test(element.localName) && !isHidden(element)) insets.push(element);
      } else if (element.localName === 'br') {
        collector.addLineBreak();
      } else {
        if (isBlock(element)) collector.end();
        const box = createBox(element, frame.box);
        checkNesting(box.depth);
        const nodes = childrenOf(element).reverse();
        stack.push({ box, nodes, blocksBefore: collector.blocks.length, boxesBefore: boxes.length });
        boxes.push(box);
      }
    }
  }
  collector.end();
  return { boxes, blocks: collector.blocks, insets };
}

/** A cell that holds paragraphs, or an item with several levels inside it, only lays out the page. */
function isLayout({ role, element }: Box): boolean {
  return role === 'cell' || (role === 'item' && element.localName !== 'li' && element.localName !== 'dd');
}

function createBox(element: Element, parent: Box | null): Box {
  const name = element.localName;
  const inherited = (name === 'p' || name === 'div') && parent && isLayout(parent) ? 'prose' : parent?.role;
  return {
    element,
    parent,
    // Counted from the document, as the parser counts it: <html> is 1 and <body> is 2.
    depth: parent ? parent.depth + 1 : 2,
    role: (parent && roleOf(element)) ?? inherited ?? 'prose',
    link: parent?.link || (name === 'a' && element.hasAttribute('href')),
    code: parent?.code || isCode(element),
    quoted: parent?.quoted || (parent !== null && isQuotation(element)),
  };
}
