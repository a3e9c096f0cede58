import {
  type DefaultTreeAdapterMap,
  defaultTreeAdapter,
  type ParserOptions,
  parse,
  parseFragment,
  type DefaultTreeAdapterTypes as Tree,
} from 'parse5';
import { checkNesting, checkSize } from '../../page/limits.ts';
import { LightDocument, LightElement, LightNode, LightText } from './dom-nodes.ts';

/** The tree that a browser would build, read-only. `lines` makes parsing slower and gives each text its `start` and `end`. */
export function parseHtml(html: string, { lines = false } = {}): Document {
  checkSize(html.length);
  return convert(parse(html, parserOptions(lines)), lines) as unknown as Document;
}

function parserOptions(lines: boolean): ParserOptions<DefaultTreeAdapterMap> {
  // The parser's time grows with the square of the depth, so the limit has to apply while it runs.
  let depth = 0;
  const treeAdapter = { ...defaultTreeAdapter, onItemPush: () => checkNesting(++depth), onItemPop: () => depth-- };
  return { treeAdapter, sourceCodeLocationInfo: lines };
}

function convert(parsed: Tree.Document, lines: boolean): LightDocument {
  const document = new LightDocument();
  const pending: { source: Tree.ParentNode; parent: LightNode; shift: number }[] = [
    { source: parsed, parent: document, shift: 0 },
  ];
  for (const { source, parent, shift } of pending) {
    for (const child of source.childNodes) {
      if (defaultTreeAdapter.isTextNode(child)) {
        const { startOffset = 0, endOffset = 0 } = child.sourceCodeLocation ?? {};
        if (isScriptlessCopy(child)) {
          const fragment = parseFragment(child.value, { ...parserOptions(lines), scriptingEnabled: false });
          pending.push({ source: fragment, parent, shift: shift + startOffset });
        } else {
          parent.append(new LightText(child.value, shift + startOffset, shift + endOffset));
        }
      } else if (defaultTreeAdapter.isElementNode(child)) {
        const element = new LightElement(child.tagName, child.attrs);
        if ('content' in child && element.getAttribute('shadowrootmode') === 'open' && parent instanceof LightElement) {
          parent.shadowRoot = new LightNode(11);
          pending.push({ source: child.content, parent: parent.shadowRoot, shift });
        } else {
          parent.append(element);
          pending.push({ source: child, parent: element, shift });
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
