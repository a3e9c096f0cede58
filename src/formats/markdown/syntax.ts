// GitHub's Markdown, plus the indented blocks of MkDocs and MDX.
import type { Tree } from '@lezer/common';
import { type BlockContext, GFM, type Line, type MarkdownConfig, parser } from '@lezer/markdown';
import { InputError, LIMITS } from '../../limits.ts';
import { checkNesting } from '../../page/limits.ts';
import { BREAK, GAP } from './covers.ts';

const COVERED_LINE = new RegExp(`^[${GAP}${BREAK}\\s]+$`);
/** An admonition or a tab, up to its title. */
const ADMONITION = /^(?:(?:!!!|\?\?\?\+?) *[\w-]+(?: +inline)?(?: +end)? *"?|===[!+]{0,2} +"|:{3,} *[a-z]+\[?)/;
/** A footnote, or the meaning in a list of definitions. */
const DEFINITION = /^(?:\[\^[^\]\s]+\]:|:(?=[ \t]))[ \t]*/;
const TAB = 4;

function restOf(line: Line): string {
  return line.text.slice(line.pos);
}

/** Starts a block that lasts while lines are indented by `extra` more than this one. */
function startIndented(context: BlockContext, line: Line, extra: number): void {
  checkNesting(context.depth);
  context.startComposite('Indented', line.pos, line.indent - line.baseIndent + extra);
}

const indentedBlocks: MarkdownConfig = {
  defineNodes: [
    { name: 'AdmonitionHeading', block: true },
    {
      name: 'Indented',
      block: true,
      composite(_context, line, indent) {
        if (line.next < 0) return true;
        if (line.indent < line.baseIndent + indent) return false;
        line.moveBaseColumn(line.baseIndent + indent);
        return true;
      },
    },
  ],
  parseBlock: [
    {
      name: 'CoveredLine',
      endLeaf: (_context, line) => line.text[line.pos] === BREAK,
      parse(context, line) {
        if (!COVERED_LINE.test(restOf(line))) return false;
        context.nextLine();
        return true;
      },
    },
    {
      name: 'Admonition',
      endLeaf: (_context, line) => ADMONITION.test(restOf(line)),
      parse(context, line) {
        const [opening] = ADMONITION.exec(restOf(line)) ?? [];
        if (!opening) return false;
        startIndented(context, line, TAB);
        const title = restOf(line)
          .slice(opening.length)
          .trimEnd()
          .replace(opening.endsWith('[') ? /\]$/ : /"$/, '');
        const from = context.lineStart + line.pos + opening.length;
        context.addElement(
          context.elt('AdmonitionHeading', from, from + title.length, context.parser.parseInline(title, from)),
        );
        context.nextLine();
        return true;
      },
    },
    {
      name: 'Definition',
      endLeaf: (_context, line) => DEFINITION.test(restOf(line)),
      parse(context, line) {
        const [mark] = DEFINITION.exec(restOf(line)) ?? [];
        if (!mark) return false;
        startIndented(context, line, TAB);
        line.moveBase(line.pos + mark.length);
        return null;
      },
    },
  ],
};

/** MDX has no indented code, so that the content of components can be indented. */
const mdx: MarkdownConfig = {
  parseBlock: [
    {
      name: 'IndentedContent',
      before: 'IndentedCode',
      parse(context, line) {
        if (line.indent < line.baseIndent + TAB) return false;
        startIndented(context, line, 0);
        line.moveBaseColumn(line.indent);
        return null;
      },
    },
  ],
};

// The parser's time grows with the square of a line's nesting, of a paragraph's marks, of a run of spaces, and of
// the lines that it takes for one link definition.
const TOO_DEEP = new RegExp(String.raw`^(?:[ \t]*(?:>|[-+*][ \t]|\d{1,9}[.)][ \t])){${LIMITS.nesting + 1}}`, 'm');
const MARKS = /[*_~[\]<`]/g;
const LINK_DEFINITION = /^\[[^\]^][^\]]*\]:\s*\S+(?:\s+["'(]|\s*$)/;

const limits: MarkdownConfig = {
  remove: ['LinkReference'],
  parseBlock: [
    {
      name: 'OneLineReference',
      parse(context, line) {
        if (!LINK_DEFINITION.test(line.text.slice(line.pos))) return false;
        const labelEnd = context.lineStart + line.text.indexOf(']', line.pos) + 1;
        context.addElement(context.elt('LinkLabel', context.lineStart + line.pos, labelEnd));
        context.nextLine();
        return true;
      },
    },
  ],
  parseInline: [
    {
      name: 'Limits',
      before: 'Escape',
      parse(context, next, at) {
        if (at === context.offset && (context.text.match(MARKS)?.length ?? 0) > LIMITS.markdownMarks) {
          const limit = LIMITS.markdownMarks.toLocaleString('en');
          throw new InputError(`A paragraph is over the limit of ${limit} Markdown marks, such as * and [.`);
        }
        return next === 0x20 ? at + 1 : -1;
      },
    },
  ],
};

const markdownParser = parser.configure([GFM, indentedBlocks, limits]);
const mdxParser = markdownParser.configure(mdx);

export function parseMarkdown(source: string, isMdx: boolean): Tree {
  if (TOO_DEEP.test(source)) checkNesting(LIMITS.nesting + 1);
  return (isMdx ? mdxParser : markdownParser).parse(source);
}
