import { Parser, type Token } from 'parse5';
import type { Document } from '../../page/dom.ts';
import { checkSize } from '../../page/limits.ts';
import { compact, type LightTree, TreeBuilder } from './dom-builder.ts';
import { LightElement, LightText } from './dom-nodes.ts';

/** Between chunks, the strings under construction are compacted. A saved page may hold a 10 MB image in one. */
const CHUNK = 2 ** 19;

class LightParser extends Parser<LightTree> {
  declare treeAdapter: TreeBuilder;

  /** To place text, parse5 would list all of its parent's children for each word. */
  override _insertCharacters(token: Token.CharacterToken): void {
    super._insertCharacters(token.location ? { type: token.type, chars: token.chars, location: null } : token);
    this.treeAdapter.setNodeSourceCodeLocation(this.treeAdapter.text, token.location);
  }

  read(source: string): void {
    const unfinished = this.tokenizer as unknown as Record<string, object | null>;
    for (let at = 0; at < source.length; at += CHUNK) {
      this.tokenizer.write(source.slice(at, at + CHUNK), false);
      const { currentAttr, currentToken, currentCharacterToken } = unfinished;
      for (const part of [currentAttr, currentToken, currentCharacterToken, this.treeAdapter.text]) {
        for (const value of Object.values(part ?? {})) if (typeof value === 'string') compact(value);
      }
    }
    this.tokenizer.write('', true);
  }
}

/** The tree that a browser would build. `lines` makes parsing slower, and gives each text its `start` and `end`. */
export function parseHtml(html: string, { lines = false } = {}): Document {
  checkSize(html.length);
  const builder = new TreeBuilder();
  const options = { treeAdapter: builder, sourceCodeLocationInfo: lines };
  const parser = new LightParser(options);
  parser.read(html);

  // A page that is drawn by a script, as Discourse's are, may give its whole text in <noscript>. No script runs here.
  for (const noscript of builder.noscripts.splice(0)) {
    const markup = noscript.firstChild;
    if (!(markup instanceof LightText && markup.data.includes('<h1'))) continue;
    builder.offset = markup.start;
    const inner = LightParser.getFragmentParser<LightTree>(null, {
      ...options,
      scriptingEnabled: false,
    }) as LightParser;
    inner.read(lines ? html.slice(markup.start, markup.end) : markup.data);
    markup.remove();
    for (const node of inner.getFragment().childNodes) noscript.append(node);
  }
  for (const [template, content] of builder.templates) {
    const host = template.parentNode;
    if (template.getAttribute('shadowrootmode') !== 'open' || !(host instanceof LightElement)) continue;
    host.shadowRoot = content;
    template.remove();
  }
  return parser.document;
}
