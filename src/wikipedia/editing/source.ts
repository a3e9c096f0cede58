// Where the sentences and sections of a page stand in its wikitext.
import type { Pause } from '../../page/content/walk.ts';
import type { WikiTag } from '../../page/types.ts';
import type { Span } from '../../text/span.ts';
import { type Passage, passageOf, passageSpans } from '../matching/passages.ts';
import { locateSentence } from '../matching/tracked.ts';
import { saysTheSame, wordingOf } from '../matching/wording.ts';
import { type Markup, maskMarkup } from '../wikitext/mask.ts';
import { inlineText, OWN_BLOCK } from '../wikitext/paragraphs.ts';
import { fits, frameOf, type TemplateFrame } from './frame.ts';
import { notesAfter, tagOf } from './notes.ts';

export interface SourceSentence extends Passage, Span {
  /** The end of the footnotes and tags that follow it. */
  afterNotes: number;
  /** The markup in it and in those notes. */
  markup: Markup[];
  frame: TemplateFrame | null;
}

export interface Section extends Span {
  /** As MediaWiki counts them. The lead is 0. */
  number: number;
  level: number;
  title: string;
}

const HEADING = /^(={1,6})(.+)\1[ \t]*$/gm;
/** A frame with fewer words could be another sentence's. */
const FEWEST_FRAME_WORDS = 3;
const MOST_NOTES = 50;

/** The length of the blank that stands in the mask before what it shows. */
function paddingOf(piece: Markup | undefined): number {
  return piece ? Math.max(0, piece.source.length - piece.shown.length) : 0;
}

function isFramedBy(frame: TemplateFrame | null, words: readonly string[]): boolean {
  return fits(frame, words) && (frame?.flat().length ?? 0) >= Math.max(FEWEST_FRAME_WORDS, words.length / 4);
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
    const shown = wordingOf(sentence);
    const tracked = locateSentence(sentence, this.#sentences);
    if (tracked === 'repeated' || tracked === 'too-short') return null;
    const nearest = tracked === 'not-in-source' ? null : tracked.source;
    if (nearest && (saysTheSame(shown, nearest) || fits(nearest.frame, shown.words))) return nearest;
    const [only, another] = this.#sentences.filter(({ isPair, frame }) => !isPair && isFramedBy(frame, shown.words));
    return only && !another ? only : null;
  }

  /** The tags of those sentences that have any, by their text. */
  async tagsOf(sentences: readonly string[], pause: Pause): Promise<Map<string, WikiTag[]>> {
    const tagged = this.#sentences.filter((sentence) => tagsIn(sentence).length > 0);
    const tags = new Map<string, WikiTag[]>();
    for (const sentence of sentences) {
      await pause();
      const { words } = wordingOf(sentence);
      const mayBeTagged =
        locateSentence(sentence, tagged) !== 'not-in-source' || tagged.some(({ frame }) => isFramedBy(frame, words));
      const found = mayBeTagged ? this.find(sentence) : null;
      if (found && tagsIn(found).length > 0) tags.set(sentence, tagsIn(found));
    }
    return tags;
  }

  #add(from: number, end: number, isPair: boolean): void {
    const next = this.#indexOfMarkup((piece) => piece.start >= end);
    const within = this.#markup.slice(
      this.#indexOfMarkup((piece) => piece.end > from),
      next,
    );
    const start = Math.min(from, within[0]?.start ?? from);
    // A sentence can end inside a link or a template, where no tag can go.
    if (within.some((piece) => end < piece.end) || start < from - paddingOf(within[0])) return;
    const notes = notesAfter(end, this.#markup.slice(next, next + MOST_NOTES), this.wikitext);
    this.#sentences.push({
      ...passageOf(inlineText(this.wikitext.slice(start, end)), isPair),
      start,
      end,
      afterNotes: notes.at(-1)?.end ?? end,
      markup: [...within, ...notes],
      frame: frameOf({ start, end }, within, this.wikitext),
    });
  }

  #indexOfMarkup(isReached: (piece: Markup) => boolean): number {
    const index = this.#markup.findIndex(isReached);
    return index < 0 ? this.#markup.length : index;
  }
}

export function tagsIn({ markup }: SourceSentence): WikiTag[] {
  return markup.flatMap((piece) => tagOf(piece) ?? []);
}
