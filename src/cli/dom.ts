import { defaultTreeAdapter, parse, type DefaultTreeAdapterTypes as Tree } from 'parse5';
import { checkNesting, checkSize } from '../page/limits.ts';
import type { PageReading } from '../page/read.ts';
import { LightDocument, LightElement, LightNode, LightText } from './dom-nodes.ts';

/** The tree that a browser would build, read-only. `lines` makes parsing slower and lets `sourceLines` answer. */
export function parseHtml(html: string, { lines = false } = {}): Document {
  checkSize(html.length);
  // The parser's time grows with the square of the depth, so the limit has to apply while it runs.
  let depth = 0;
  const treeAdapter = { ...defaultTreeAdapter, onItemPush: () => checkNesting(++depth), onItemPop: () => depth-- };
  return convert(parse(html, { treeAdapter, sourceCodeLocationInfo: lines })) as unknown as Document;
}

/** The source line, from 1, on which each sentence starts. */
export function sourceLines({ page, startOf }: PageReading): number[] {
  let cursor = { node: new LightText('', 1), offset: 0, line: 1 };
  return page.sentences.map((_, index) => {
    const start = startOf(index);
    const node = start.node as unknown as LightText;
    if (node !== cursor.node) cursor = { node, offset: 0, line: node.line };
    cursor.line += node.data.slice(cursor.offset, start.offset).split('\n').length - 1;
    cursor.offset = start.offset;
    return cursor.line;
  });
}

function convert(parsed: Tree.Document): LightDocument {
  const document = new LightDocument();
  const pending: [Tree.ParentNode, LightNode][] = [[parsed, document]];
  for (const [source, parent] of pending) {
    for (const child of source.childNodes) {
      if (defaultTreeAdapter.isTextNode(child)) {
        parent.append(new LightText(child.value, child.sourceCodeLocation?.startLine ?? 1));
      } else if (defaultTreeAdapter.isElementNode(child)) {
        const element = new LightElement(child.tagName, child.attrs);
        if ('content' in child && element.getAttribute('shadowrootmode') === 'open' && parent instanceof LightElement) {
          parent.shadowRoot = new LightNode(11);
          pending.push([child.content, parent.shadowRoot]);
        } else {
          parent.append(element);
          pending.push([child, element]);
        }
      }
    }
  }
  return document;
}
