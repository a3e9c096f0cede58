import type { SourceLine } from '../reading/inline.ts';

/** Asciidoctor's line numbers can be a little early or late, and comments may lie among a block's lines. */
const REACH = { back: 2, ahead: 60 };

/** Finds the lines that Asciidoctor gives for each block, taken in order, in the source. */
export class SourceLines {
  readonly #source: string;
  readonly #starts: number[];
  #done = 0;

  constructor(source: string) {
    this.#source = source;
    this.#starts = [0, ...Array.from(source.matchAll(/\n/g), ({ index }) => index + 1)];
  }

  /** A line that isn't there, such as the link that stands in for an include, is left out. */
  find(texts: readonly string[], lineNumber: number): SourceLine[] {
    this.#done = Math.max(this.#done, this.#starts[lineNumber - 1 - REACH.back] ?? 0);
    const limit = this.#starts[lineNumber + texts.length + REACH.ahead];
    return texts.flatMap((given) => {
      const text = given.trim();
      const line = text ? (this.#next(text, limit) ?? this.#next(text.replaceAll('|', '\\|'), limit)) : null;
      if (line) this.#done = line.start + line.text.length;
      return line ?? [];
    });
  }

  /** Text counts where it ends its line, its term or its cell, and is not in a comment or a list of attributes. */
  #next(text: string, limit: number | undefined): SourceLine | null {
    const stretch = this.#source.slice(this.#done, limit);
    for (let at = stretch.indexOf(text); at >= 0; at = stretch.indexOf(text, at + 1)) {
      const start = this.#done + at;
      const [before, rest] = [this.#source.slice(Math.max(0, start - 200), start), stretch.slice(at + text.length)];
      const isWhole = /^[ \t]*(?:\n|$|::|;;|[^\s|!]{0,12}[|!]|["=,#]|\[\[)/.test(rest) && !/\w$/.test(before);
      if (isWhole && !/(?:^|\n)\/\/.*$/.test(before)) return { start, text };
    }
    return null;
  }
}
