// GitHub's Markdown, plus the marks of static site generators, which are not prose.
import { GFM, type MarkdownConfig, parser } from '@lezer/markdown';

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

export const markdownParser = parser.configure([GFM, siteMarks]);
