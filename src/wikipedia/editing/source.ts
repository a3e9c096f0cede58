// Where the sentences and sections of a page stand in its wikitext.
import type { Pause } from '../../page/content/walk.ts';
import type { WikiTag } from '../../page/types.ts';
import { parseCall, tagOfCall } from '../../page/wiki/template-call.ts';
import type { Span } from '../../text/span.ts';
import { type Passage, passageOf, passageSpans } from '../matching/passages.ts';
import { locateSentence } from '../matching/tracked.ts';
import { saysTheSame, wordingOf } from '../matching/wording.ts';
import { type Markup, maskMarkup } from '../wikitext/mask.ts';
import { inlineText, OWN_BLOCK } from '../wikitext/paragraphs.ts';
import { CONVERTED } from '../wikitext/templates.ts';

export interface SourceSentence extends Passage, Span {
  /** The end of the footnotes and tags that follow it. */
  afterNotes: number;
  /** The markup in it and in those notes. */
  markup: Markup[];
}

export interface Section extends Span {
  /** As MediaWiki counts them. The lead is 0. */
  number: number;
  level: number;
  title: string;
}

const HEADING = /^(={1,6})(.+)\1[ \t]*$/gm;
const ENDS_IN_CONVERSION = new RegExp(`${CONVERTED}\\W*$`);
/** The most words of a template's call that it may not show, such as its name. */
const UNSHOWN_WORDS = 3;

const isTemplate = ({ source }: Markup): boolean => source.startsWith('{{');

/** The length of the blank that stands in the mask before what it shows. */
function paddingOf(piece: Markup | undefined): number {
  return piece ? Math.max(0, piece.source.length - piece.shown.length) : 0;
}

function tagOf(piece: Markup): WikiTag | null {
  return isTemplate(piece) ? tagOfCall(parseCall(piece.source.slice(2, -2).split('|'))) : null;
}

/** Headings, list items and table cells stand alone. Other lines run on until a blank one. */
function paragraphsOf(mask: string): Iterable<RegExpExecArray> {
  const lines = mask.replace(HEADING, (line) => '|'.repeat(line.length)).split('\n');
  const isApart = (line = ''): boolean => OWN_BLOCK.test(line) || !line.trim();
  return lines
    .map((line, index) => {
      const bare = line.replace(/^[*#:;!]+|!!/g, (marks) => '|'.repeat(marks.length));
      return bare + (isApart(line) || isApart(lines[index + 1]) ? '|' : ' ');
    })
    .join('')
    .matchAll(/[^|]+/g);
}

export class ArticleSource {
  readonly wikitext: string;
  readonly sections: Section[];
  #sentences: SourceSentence[] = [];
  #markup: Markup[];
  #mask: string;

  private constructor(wikitext: string) {
    const { mask, markup } = maskMarkup(wikitext);
    this.wikitext = wikitext;
    this.#markup = markup;
    this.#mask = mask;
    const headings = Array.from(mask.matchAll(HEADING), ({ 1: marks = '', 2: inner = '', index }) => ({
      start: index,
      level: marks.length,
      title: inlineText(wikitext.slice(index + marks.length, index + marks.length + inner.length)).trim(),
    }));
    // A section holds those below it, but the lead ends at the first heading.
    this.sections = [{ start: 0, level: 6, title: '' }, ...headings].map((heading, number) => {
      const next = headings.slice(number).find(({ level }) => level <= heading.level);
      return { ...heading, number, end: next?.start ?? wikitext.length };
    });
  }

  static async read(wikitext: string, pause: Pause): Promise<ArticleSource> {
    const source = new ArticleSource(wikitext);
    for (const { 0: paragraph, index } of paragraphsOf(source.#mask)) {
      await pause();
      for (const { start, end, isPair } of passageSpans(paragraph)) source.#add(index + start, index + end, isPair);
    }
    return source;
  }

  /** Null unless exactly one sentence of the article's own prose says this. */
  find(sentence: string): SourceSentence | null {
    const tracked = locateSentence(sentence, this.#sentences);
    if (typeof tracked === 'string') return null;
    const { source } = tracked;
    const shown = wordingOf(sentence);
    if (saysTheSame(shown, source)) return source;
    const templates = source.markup.filter((piece) => isTemplate(piece) && piece.shown).length;
    const endsAlike = source.words.at(-1) === shown.words.at(-1) || ENDS_IN_CONVERSION.test(source.text);
    const surplus = source.vocabulary.size - tracked.words.length;
    return templates > 0 && endsAlike && surplus <= templates * UNSHOWN_WORDS ? source : null;
  }

  /** The tags of those sentences that have any, by their text. */
  async tagsOf(sentences: readonly string[], pause: Pause): Promise<Map<string, WikiTag[]>> {
    const tagged = this.#sentences.filter((sentence) => tagsIn(sentence).length > 0);
    const tags = new Map<string, WikiTag[]>();
    for (const sentence of sentences) {
      await pause();
      const found = locateSentence(sentence, tagged) === 'not-in-source' ? null : this.find(sentence);
      if (found && tagsIn(found).length > 0) tags.set(sentence, tagsIn(found));
    }
    return tags;
  }

  #add(from: number, end: number, isPair: boolean): void {
    const first = this.#markup.findIndex((piece) => piece.end > from);
    const markup: Markup[] = [];
    let afterNotes = end;
    for (let index = first, piece = this.#markup[index]; piece; piece = this.#markup[++index]) {
      if (piece.start >= end && !this.#isNote(piece, afterNotes)) break;
      markup.push(piece);
      afterNotes = Math.max(afterNotes, piece.end);
    }
    const start = Math.min(from, markup[0]?.start ?? from);
    // A sentence can end inside a link or a template, where no tag can go.
    if (markup.some((piece) => piece.start < end && end < piece.end) || start < from - paddingOf(markup[0])) return;
    this.#sentences.push({
      ...passageOf(inlineText(this.wikitext.slice(start, end)), isPair),
      start,
      end,
      afterNotes,
      markup,
    });
  }

  /** A footnote or a tag may stand a little apart. Any other silent markup counts only if it touches. */
  #isNote(piece: Markup, after: number): boolean {
    const gap = this.wikitext.slice(after, piece.start);
    if (piece.shown || !/^ *\n? *$/.test(gap)) return false;
    if (/^(?:<ref\b|\{\{\s*(?:sfn|efn|r\s*\|))/i.test(piece.source) || tagOf(piece)) return true;
    return gap === '' && (isTemplate(piece) || piece.source.startsWith('<!--'));
  }
}

export function tagsIn({ markup }: SourceSentence): WikiTag[] {
  return markup.flatMap((piece) => tagOf(piece) ?? []);
}
