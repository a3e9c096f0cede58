// Inline markup that patterns can describe, as that of reStructuredText and AsciiDoc.
import { isRaisedMark } from '../../page/footnote-marks.ts';
import type { Prose, WordKind } from './prose.ts';

/**
 * What becomes of the pattern's one group. `marked` text may hold more markup, `raised` text may be a footnote mark, and
 * a `name` stands for words that are defined elsewhere.
 */
export type InlineRule = [pattern: RegExp, group: WordKind | 'marked' | 'raised' | 'name' | 'unread'];

export interface SourceLine {
  start: number;
  text: string;
}

export interface InlineContext {
  prose: Prose;
  lookUp(name: string): string | undefined;
}

/** Gives a function that adds the lines of a paragraph. The first rule that matches at a place wins. */
export function inlineReader(
  rules: readonly InlineRule[],
): (context: InlineContext, lines: readonly SourceLine[], kind?: WordKind) => void {
  const markup = new RegExp(rules.map(([pattern]) => pattern.source).join('|'), 'dgu');
  const add = (context: InlineContext, text: string, offset: number, kind: WordKind): void => {
    const { prose, lookUp } = context;
    let done = 0;
    for (const found of text.matchAll(markup)) {
      prose.add(text.slice(done, found.index), offset + done, offset + found.index, kind);
      done = found.index + found[0].length;
      const group = found.findIndex((words, index) => index > 0 && words !== undefined);
      const [words = '', [start = 0] = [], [, action] = []] = [found[group], found.indices?.[group], rules[group - 1]];
      const whole = [offset + found.index, offset + done] as const;
      prose.passMarkup();
      if (action === 'marked') add(context, words, offset + start, kind);
      else if (action === 'name')
        prose.add(lookUp(words) ?? words, ...whole, lookUp(words) === undefined ? 'code' : 'fixed');
      else if (action !== 'unread' && !(action === 'raised' && isRaisedMark(words, prose.ending))) {
        prose.add(words, offset + start, offset + start + words.length, action === 'code' ? action : 'fixed');
      }
      prose.passMarkup();
    }
    prose.add(text.slice(done), offset + done, offset + text.length, kind);
  };
  return (context, lines, kind = 'words') => {
    const offset = lines[0]?.start ?? 0;
    // Whatever lies between the lines is blanked, so that offsets hold.
    const text = lines.reduce((joined, line) => joined.padEnd(line.start - offset, '\n') + line.text, '');
    add(context, text, offset, kind);
  };
}
