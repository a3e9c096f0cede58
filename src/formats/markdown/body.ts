import type { SyntaxNode } from '@lezer/common';
import { decodeHTML } from 'entities/decode';
import { checkNesting } from '../../page/limits.ts';
import type { SentenceRole } from '../../page/types.ts';
import { wordSet } from '../../page/words.ts';
import { addHtmlBlock, CODE_TAGS } from './html-block.ts';
import type { Prose } from './prose.ts';
import { parseMarkdown } from './syntax.ts';

const TEXT_BLOCK = /^(?:Paragraph|Task|TableCell|(?:ATX|Setext)Heading\d)$/;
/** Inline nodes that a reader doesn't see, or that the author has struck out. */
const UNREAD = wordSet(`
  HeaderMark QuoteMark EmphasisMark TaskMarker SiteMark Image Strikethrough Comment ProcessingInstruction`);

/** Adds the prose of a Markdown document. Blocks of code are left out. */
export function addBody(prose: Prose, source: string): void {
  const tree = parseMarkdown(source);
  const labelOf = ({ from, to }: SyntaxNode): string => source.slice(from, to).toLowerCase();
  const defined = new Set(tree.topNode.getChildren('LinkLabel').map(labelOf));
  const isLink = (link: SyntaxNode): boolean =>
    link.lastChild?.prevSibling?.from !== link.from || defined.has(labelOf(link));

  const open = { Blockquote: 0, ListItem: 0 };
  const count = (name: string, step: number): void => {
    if (name === 'Blockquote' || name === 'ListItem') open[name] += step;
    checkNesting(open.Blockquote + open.ListItem);
  };
  tree.iterate({
    enter({ name, from, to, node }) {
      count(name, 1);
      const quoted = open.Blockquote > 0;
      if (name === 'HTMLBlock') addHtmlBlock(prose, source.slice(from, to), from, quoted);
      if (!TEXT_BLOCK.test(name)) return true;
      prose.beginBlock({ role: roleOf(name, open.ListItem > 0), quoted });
      addInline(prose, source, node, isLink);
      return false;
    },
    leave: ({ name }) => count(name, -1),
  });
}

function roleOf(name: string, inList: boolean): SentenceRole {
  if (name.includes('Heading')) return name.endsWith('1') ? 'title' : 'heading';
  if (name === 'TableCell') return 'cell';
  return inList ? 'item' : 'prose';
}

function addInline(prose: Prose, source: string, block: SyntaxNode, isLink: (link: SyntaxNode) => boolean): void {
  let done = block.from;
  let kind: 'words' | 'code' = 'words';
  const copyTo = (end: number): void => prose.add(source.slice(done, end), done, end, kind);
  const replace = (from: number, to: number, words: string): void => {
    copyTo(from);
    prose.add(words, from, to, kind);
    done = to;
  };
  const skip = (from: number, to: number): void => {
    replace(from, to, '');
    prose.passMarkup();
  };
  const addCode = (from: number, to: number, mark: number): void => {
    skip(from, to);
    prose.add(source.slice(from + mark, to - mark), from + mark, to - mark, 'code');
  };

  for (const cursor = block.cursor(); cursor.next() && cursor.from < block.to; ) {
    const { name, from, to } = cursor;
    if (from < done) continue;
    if (UNREAD.has(name)) skip(from, to);
    else if (name === 'Escape') replace(from, to, source.slice(from + 1, to));
    else if (name === 'Entity') replace(from, to, decodeHTML(source.slice(from, to)));
    else if (name === 'HardBreak') replace(from, to, ' ');
    else if (name === 'InlineCode') addCode(from, to, (cursor.node.firstChild?.to ?? from) - from);
    else if (name === 'Autolink') addCode(from, to, 1);
    else if (name === 'URL') addCode(from, to, 0);
    else if (name === 'LinkMark') {
      // Brackets that lead nowhere, as in "[sic]", are text.
      const link = cursor.node.parent;
      if (link && isLink(link)) skip(from, from === link.from ? to : link.to);
    } else if (name === 'HTMLTag') {
      const [, closes, tag = ''] = /^<(\/?)(\w+)/.exec(source.slice(from, to).toLowerCase()) ?? [];
      replace(from, to, tag === 'br' ? ' ' : '');
      prose.passMarkup();
      if (CODE_TAGS.has(tag)) kind = closes ? 'words' : 'code';
    }
  }
  copyTo(block.to);
}
