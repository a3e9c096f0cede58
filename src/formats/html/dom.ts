import {
  type DefaultTreeAdapterMap,
  defaultTreeAdapter,
  type ParserOptions,
  parse,
  parseFragment,
  type DefaultTreeAdapterTypes as Tree,
} from 'parse5';
import { checkNesting, checkSize } from '../../page/limits.ts';
import type { PageReading } from '../../page/read.ts';
import { LightDocument, LightElement, LightNode, LightText } from './dom-nodes.ts';

/** The tree that a browser would build, read-only. `lines` makes parsing slower and lets `sourceLines` answer. */
export function parseHtml(html: string, { lines = false } = {}): Document {
  checkSize(html.length);
  return convert(parse(html, parserOptions(lines)), lines) as unknown as Document;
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

function parserOptions(lines: boolean): ParserOptions<DefaultTreeAdapterMap> {
  // The parser's time grows with the square of the depth, so the limit has to apply while it runs.
  let depth = 0;
  const treeAdapter = { ...defaultTreeAdapter, onItemPush: () => checkNesting(++depth), onItemPop: () => depth-- };
  return { treeAdapter, sourceCodeLocationInfo: lines };
}

function convert(parsed: Tree.Document, lines: boolean): LightDocument {
  const document = new LightDocument();
  const pending: { source: Tree.ParentNode; parent: LightNode; linesAbove: number }[] = [
    { source: parsed, parent: document, linesAbove: 0 },
  ];
  for (const { source, parent, linesAbove } of pending) {
    for (const child of source.childNodes) {
      if (defaultTreeAdapter.isTextNode(child)) {
        const line = linesAbove + (child.sourceCodeLocation?.startLine ?? 1);
        if (isScriptlessCopy(child)) {
          const fragment = parseFragment(child.value, { ...parserOptions(lines), scriptingEnabled: false });
          pending.push({ source: fragment, parent, linesAbove: line - 1 });
        } else {
          parent.append(new LightText(child.value, line));
        }
      } else if (defaultTreeAdapter.isElementNode(child)) {
        const element = new LightElement(child.tagName, child.attrs);
        if ('content' in child && element.getAttribute('shadowrootmode') === 'open' && parent instanceof LightElement) {
          parent.shadowRoot = new LightNode(11);
          pending.push({ source: child.content, parent: parent.shadowRoot, linesAbove });
        } else {
          parent.append(element);
          pending.push({ source: child, parent: element, linesAbove });
        }
      }
    }
  }
  return document;
}

/** A page that is drawn by a script, as Discourse's are, may give its whole text in <noscript>. No script runs here. */
function isScriptlessCopy({ parentNode, value }: Tree.TextNode): boolean {
  return parentNode?.nodeName === 'noscript' && value.includes('<h1');
}
