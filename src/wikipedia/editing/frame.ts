// Most templates show words that we can't foresee, so a sentence is also known by the words around its templates.
import type { Span } from '../../text/span.ts';
import { wordingOf } from '../matching/wording.ts';
import type { Markup } from '../wikitext/mask.ts';
import { inlineText } from '../wikitext/paragraphs.ts';
import { callOf, isNote } from './notes.ts';

/** The runs of words before, between and after a sentence's templates. */
export type TemplateFrame = string[][];

/** Stands for a template, as a word that no article has. */
const BLANK = 'ǂǂ';

/** Null if no template shows anything in the sentence. `markup` is what lies within it. */
export function frameOf({ start, end }: Span, markup: readonly Markup[], wikitext: string): TemplateFrame | null {
  const templates = markup.filter((piece) => callOf(piece) && !isNote(piece));
  if (templates.length === 0) return null;
  const between = [...templates, { start: end }].map((next, index) =>
    wikitext.slice(templates[index - 1]?.end ?? start, next.start),
  );
  const frame: TemplateFrame = [[]];
  for (const word of wordingOf(inlineText(between.join(` ${BLANK} `))).words) {
    if (word === BLANK) frame.push([]);
    else frame.at(-1)?.push(word);
  }
  return frame.length > 1 ? frame : null;
}

/** Whether the words are the frame's own, in order, with others only where its templates stand. */
export function fits(frame: TemplateFrame | null, words: readonly string[]): boolean {
  if (!frame) return false;
  let from = 0;
  return frame.every((run, index) => {
    const isAt = (at: number): boolean => at >= from && run.every((word, offset) => words[at + offset] === word);
    const last = words.length - run.length;
    let at = index === frame.length - 1 ? last : from;
    while (index > 0 && at < last && !isAt(at)) at++;
    const isFound = isAt(at);
    from = at + run.length;
    return isFound;
  });
}
