// What site generators and MDX add to Markdown, and what authors have hidden, is covered over before it is parsed.
// A cover is as long as what it hides, so offsets hold.
import { isRaisedMark } from '../../page/footnote-marks.ts';
import type { Prose } from '../reading/prose.ts';
import { BREAK, GAP } from './covers.ts';
import { Scanner } from './scanner.ts';

interface Rule {
  opening: RegExp;
  /** Where it ends, given the end of its opening; -1 if it is no such thing after all. The default is there. */
  end?(scanner: Scanner, from: number, opening: string): number;
  /** Null keeps it, and keeps other rules out of it. */
  cover: string | null;
  holds?: 'comment' | 'listing';
  onlyMdx?: true;
}

const until =
  (closing: RegExp): Rule['end'] =>
  (scanner, from) =>
    scanner.after(closing, from);
const inParagraph =
  (closing: RegExp): Rule['end'] =>
  (scanner, from) =>
    scanner.afterInParagraph(closing, from);
const BLOCK_TAGS =
  'div|details|summary|section|aside|figure|figcaption|center|p|table|t[dhr]|thead|tbody|[uod]l|li|d[dt]|h[1-6]';
const MYST_PROSE =
  'note|warning|tip|hint|important|caution|danger|attention|error|seealso|admonition|deprecated|version\\w+|dropdown|tab[\\w-]*|grid[\\w-]*|card|margin|sidebar|topic';

/** The first rule that opens at a place wins. */
const RULES: Rule[] = [
  {
    opening: new RegExp(String.raw`\`{3,}\{(?:${MYST_PROSE})\}.*(?:\n *:[\w-]+:.*)*`),
    cover: BREAK,
    end: (it, from, text) => it.openDirective(from, text),
  },
  { opening: /`{3,}(?= *$)/m, cover: BREAK, end: (it, from, text) => it.closeDirective(from, text) },
  { opening: /`{3,}(?=[^`\n]*$)|~{3,}/m, cover: null, end: (it, from, fence) => it.afterFence(from, fence) },
  { opening: /\\[!-~]/, cover: null },
  {
    opening: /`{1,20}/,
    cover: null,
    end: (it, from, ticks) => Math.max(from, it.afterInParagraph(new RegExp(`(?<!\`)${ticks}(?!\`)`), from)),
  },

  { opening: /<!--/, end: until(/-->/), cover: GAP, holds: 'comment' },
  { opening: /\{ ?\/\*/, end: until(/\*\/\s*\}/), cover: GAP, holds: 'comment' },
  { opening: /\{%-? *comment *-?%\}/, end: until(/\{%-? *endcomment *-?%\}/), cover: GAP, holds: 'comment' },
  {
    opening: /\{\{[<%] *comment *[%>]\}\}/,
    end: until(/\{\{[<%] *\/ ?comment *[%>]\}\}/),
    cover: GAP,
    holds: 'comment',
  },
  { opening: /\{#(?=\s)/, end: until(/#\}/), cover: GAP, holds: 'comment' },
  {
    opening: /^\[(?:\/\/|comment|_*)\]: *(?:#|<>)|^% (?=best-before-ignore)/m,
    end: until(/$/m),
    cover: BREAK,
    holds: 'comment',
  },

  {
    opening: /(?:\{%-?|\{\{[<%]) *highlight\b[^}\n]*\}\}?\n?/,
    end: until(/(?:\{%-? *endhighlight|\{\{[<%] *\/ ?highlight)[^}\n]*\}\}?/),
    cover: BREAK,
    holds: 'listing',
  },
  { opening: /^ *\$\$/m, end: inParagraph(/\$\$/), cover: BREAK },
  { opening: /<(?:del|s|strike)(?:\s[^<>]*)?>/, end: until(/<\/(?:del|s|strike)>/), cover: GAP },
  { opening: /<sup\b[^<>]*>.{1,200}?<\/sup>|\^[\d,–-]{1,12}\^/, end: raisedMark, cover: GAP },
  {
    opening: /(?<!^ {0,3})\[\^[^\]\s]{1,80}\]|\[\^[^\]\s]{1,80}\](?!:)|\[![A-Za-z]+\]|\^\[[^\]]{1,500}\]/m,
    cover: GAP,
  },

  {
    opening:
      /^(?:import (?=\{|\*|['"]|\w+, *[{*]|\w+ from ['"])|export (?=(?:const|let|var) [\w{[]|(?:async )?function |class |\{|\*|default (?:[A-Z({[]|function|async|class|\w+[(;]|\w+$)))/m,
    end: (it, from) => it.afterStatement(from),
    cover: BREAK,
  },
  { opening: /\{\{[<%]/, end: inParagraph(/[%>]\}\}/), cover: GAP },
  { opening: /\{\{/, end: inParagraph(/\}\}/), cover: GAP },
  { opening: /\{%/, end: inParagraph(/%\}/), cover: GAP },
  // The includes and embeds of Microsoft's docs.
  { opening: /\[!(?:INCLUDE|include|code-\w+|VIDEO|div)\b(?:[^[\]\n]|\[[^[\]\n]*\]){0,300}\]/, cover: GAP },
  // Attribute lists, MyST's roles, and icons.
  {
    opening:
      /\{ ?(?:[#:.]|[\w-]+=)[^{}\n]{0,300}\}|\{[\w:-]{1,30}\}(?=`)|:(?:material|octicons|fontawesome|simple|lucide)-[\w-]+:/,
    cover: GAP,
  },
  { opening: /\{/, end: (it, from) => it.afterBraces(from), cover: GAP, onlyMdx: true },
  // The fences of admonitions, snippets, abbreviations, tables of contents and MyST's labels.
  {
    opening:
      /(?::{3,}(?! *(?:note|tip|info|warning|danger|caution|important|details)\b|:)|\/\/\/|-+8<-+ |\*\[[^\]\n]+\]:|\[TOC\]$|\([\w-]+\)=$).*(?:\n *:[\w-]+:(?: .*)?$)*/m,
    end: (it, from, text) => (it.startsLine(from - text.length) ? from : -1),
    cover: BREAK,
  },
  { opening: /<[a-z]+\s[^<>]*\bmarkdown\b[^<>]*>/, cover: BREAK },
  {
    opening: new RegExp(String.raw`<\/?(?:${BLOCK_TAGS})(?=[\s/>])|<\/?(?=>)`),
    end: (it, from) => it.afterTag(from),
    cover: BREAK,
    onlyMdx: true,
  },
  { opening: /<\/?[A-Z][\w.]*(?=[\s/>])/, end: (it, from) => it.afterTag(from), cover: GAP, onlyMdx: true },
];

const OPENINGS = new RegExp(RULES.map(({ opening }) => opening.source).join('|'), 'gm');
const STICKY = RULES.map((rule) => ({ ...rule, opening: new RegExp(rule.opening.source, 'my') }));

/** Adds the comments and listings that it finds to `prose`. */
export function coverSiteMarks(prose: Prose, source: string, isMdx: boolean): string {
  const scanner = new Scanner(source);
  let [covered, done] = ['', 0];
  OPENINGS.lastIndex = 0;
  for (let found = OPENINGS.exec(source); found; found = OPENINGS.exec(source)) {
    const start = found.index;
    for (const { opening, end: findEnd, cover, holds, onlyMdx } of STICKY) {
      opening.lastIndex = start;
      const [text] = (isMdx || !onlyMdx ? opening.exec(source) : null) ?? [];
      const from = opening.lastIndex;
      const end = text ? (findEnd?.(scanner, from, text) ?? from) : -1;
      if (end < 0) continue;
      OPENINGS.lastIndex = end;
      if (holds === 'comment') prose.addComment(source.slice(from, end), scanner.lineStart(start));
      if (holds === 'listing')
        prose.listings.push({ text: source.slice(from, source.lastIndexOf('{', end) - 1), at: from });
      if (cover === null) break;
      // A component at the start of a line lays out the page. One within a line is part of the sentence.
      const isLayout = onlyMdx && source[start] === '<' && scanner.isOutsideSentence(start, end);
      covered += source.slice(done, start) + (isLayout ? BREAK : cover).repeat(end - start);
      done = end;
      break;
    }
  }
  return covered + source.slice(done);
}

function raisedMark({ source }: Scanner, from: number, markup: string): number {
  const plain = (text: string): string => text.replace(/\]\([^)]*\)|<[^>]*>|[*_`^\\]/g, '');
  const start = from - markup.length;
  const isLink = /<a\b|\]\(/.test(markup) && plain(markup).length <= 12;
  const raised = markup.replace(/<[^>]*>|[\\^]/g, '');
  return isLink || isRaisedMark(raised, plain(source.slice(Math.max(0, start - 300), start))) ? from : -1;
}
