import type { SyntaxNode } from '@lezer/common';
import { decodeHTML } from 'entities/decode';
import { checkNesting } from '../../page/limits.ts';
import type { SentenceRole } from '../../page/types.ts';
import { wordSet } from '../../page/words.ts';
import type { Prose, WordKind } from '../reading/prose.ts';
import { addUncovered } from './covers.ts';
import { addHtmlBlock, CODE_TAGS } from './html-block.ts';
import { createMarkSpreader } from './ignore-marks.ts';
import { parseMarkdown } from './syntax.ts';

const TEXT_BLOCK = /^(?:Paragraph|Task|TableCell|\w+Heading\d?)$/;
/** Inline nodes that a reader doesn't see, or that the author has struck out. */
const UNREAD = wordSet(`
  HeaderMark QuoteMark EmphasisMark TaskMarker Image Strikethrough Comment ProcessingInstruction`);

interface Body {
  source: string;
  /** The same, with its site marks covered. */
  covered: string;
  isMdx: boolean;
}

/** Adds the prose and the listings of a Markdown document. */
export function addBody(prose: Prose, { source: original, covered: source, isMdx }: Body): void {
  const tree = parseMarkdown(source, isMdx);
  const labelOf = ({ from, to }: SyntaxNode): string => source.slice(from, to).toLowerCase();
  const defined = new Set(Array.from(source.matchAll(/^[ \t]*(\[[^\]\n]+\]):/gm), ([, label]) => label?.toLowerCase()));
  const isLink = (link: SyntaxNode): boolean =>
    link.lastChild?.prevSibling?.from !== link.from || defined.has(labelOf(link));

  const open = { Blockquote: 0, ListItem: 0 };
  const count = (name: string, step: number): void => {
    if (name === 'Blockquote' || name === 'ListItem') open[name] += step;
    checkNesting(open.Blockquote + open.ListItem);
  };
  const spreadMarks = createMarkSpreader(prose);
  tree.iterate({
    enter({ name, from, to, node }) {
      count(name, 1);
      const quoted = open.Blockquote > 0;
      if (name === 'HTMLBlock') addHtmlBlock(prose, source.slice(from, to), from, quoted);
      if (name === 'FencedCode' || name === 'CodeBlock') addListing(prose, original, node);
      if (name === 'Table' || name === 'TableRow') spreadMarks.over(node);
      if (!TEXT_BLOCK.test(name)) return true;
      prose.beginParagraph({ role: roleOf(name, open.ListItem > 0), quoted });
      addInline(prose, source, node, isLink);
      spreadMarks.after(node);
      return false;
    },
    leave: ({ name }) => count(name, -1),
  });
}

function addListing(prose: Prose, source: string, listing: SyntaxNode): void {
  const lines = listing.getChildren('CodeText');
  const text = lines.map(({ from, to }) => source.slice(from, to)).join('');
  if (lines[0]) prose.listings.push({ text, at: lines[0].from });
}

function roleOf(name: string, inList: boolean): SentenceRole {
  if (name.includes('Heading')) return name.endsWith('1') ? 'title' : 'heading';
  if (name === 'TableCell') return 'cell';
  return inList ? 'item' : 'prose';
}

function addInline(prose: Prose, source: string, block: SyntaxNode, isLink: (link: SyntaxNode) => boolean): void {
  let done = block.from;
  let kind: WordKind = 'words';
  const copyTo = (end: number): void => addUncovered(prose, source.slice(done, end), done, kind);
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
    addUncovered(prose, source.slice(from + mark, to - mark), from + mark, 'code');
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
      if (!link || !isLink(link)) continue;
      skip(from, from === link.from ? to : link.to);
      // Where the words are also the link's label, changing them would lose the link.
      const isOwnLabel = !link.getChild('URL') && (link.getChild('LinkLabel')?.from ?? link.to) >= link.to - 2;
      if (isOwnLabel) kind = from === link.from ? 'fixed' : 'words';
    } else if (name === 'HTMLTag') {
      const [, closes, tag = ''] = /^<(\/?)(\w+)/.exec(source.slice(from, to).toLowerCase()) ?? [];
      replace(from, to, tag === 'br' ? ' ' : '');
      prose.passMarkup();
      if (CODE_TAGS.has(tag)) kind = closes ? 'words' : 'code';
    }
  }
  copyTo(block.to);
}
