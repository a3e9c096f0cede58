// GitHub's Markdown, plus the marks of static site generators, which are not prose.
import type { Tree } from '@lezer/common';
import { GFM, type MarkdownConfig, parser } from '@lezer/markdown';
import { InputError, LIMITS } from '../../limits.ts';
import { checkNesting } from '../../page/limits.ts';

/** Template tags and shortcodes, heading ids, footnote marks and alert labels. */
const SITE_MARK = /^(?:\{\{.*?\}\}|\{%.*?%\}|\{[#:][^}]*\}|\{\/\*.*?\*\/\}|\[\^[^\]\s]+\]:?|\[![A-Za-z]+\])/s;
const LONGEST_MARK = 300;
/** MDX's imports and exports, and the lines that open and close an admonition. */
const SITE_LINE = /^(?:import .*['"];?\s*$|export (?:const|default|function) |:::|(?:!!!|\?\?\?\+?) \w)/;
const HIGHLIGHT_START = /^(?:\{%-?|\{\{[<%]) *highlight\b/;
const HIGHLIGHT_END = /(?:endhighlight|\/ ?highlight) *-?[%>]\}/;

const siteMarks: MarkdownConfig = {
  defineNodes: ['SiteMark', { name: 'SiteBlock', block: true }],
  parseInline: [
    {
      name: 'SiteMark',
      before: 'Link',
      parse(context, next, at) {
        if (next !== 0x7b && next !== 0x5b) return -1;
        const mark = SITE_MARK.exec(context.slice(at, at + LONGEST_MARK));
        return mark ? context.addElement(context.elt('SiteMark', at, at + mark[0].length)) : -1;
      },
    },
  ],
  parseBlock: [
    {
      name: 'SiteBlock',
      endLeaf: (_context, line) => line.text.startsWith(':::', line.pos) || HIGHLIGHT_START.test(line.text),
      parse(context, line) {
        const text = line.text.slice(line.pos, line.pos + LONGEST_MARK);
        const isCode = HIGHLIGHT_START.test(text);
        if (!isCode && !SITE_LINE.test(text)) return false;
        const start = context.lineStart + line.pos;
        while (isCode && !HIGHLIGHT_END.test(line.text) && context.nextLine());
        context.addElement(context.elt('SiteBlock', start, context.lineStart + line.text.length));
        context.nextLine();
        return true;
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

const markdownParser = parser.configure([GFM, siteMarks, limits]);

export function parseMarkdown(source: string): Tree {
  if (TOO_DEEP.test(source)) checkNesting(LIMITS.nesting + 1);
  return markdownParser.parse(source);
}
