// Finds where a piece of foreign syntax ends. Each method gives an offset, or -1 if it never does.

const LONGEST_IN_PARAGRAPH = 5_000;
const LONGEST_PREFIX = 200;
/** What may come before a block on its line: indentation, and the marks of quotations and lists. */
const LINE_PREFIX = /^(?:[ \t>]|[-*+:][ \t]|\d{1,9}[.)][ \t])*$/;
/** Strings and comments, whose brackets don't count; then brackets; then a blank line before unindented text. */
const SCRIPT_TOKEN =
  /(?<!\w)"(?:[^"\\\n]|\\.){0,2000}"|(?<!\w)'(?:[^'\\\n]|\\.){0,2000}'|`[^`]{0,20000}`|[{}[\]()>]|\n(?=[ \t]*\n)/g;

export class Scanner {
  readonly source: string;
  /** Characters left to spend on searches that fail, so that a text full of openings can't take quadratic time. */
  #patience: number;
  readonly #directives: string[] = [];

  constructor(source: string) {
    this.source = source;
    this.#patience = 20 * source.length;
  }

  lineStart(offset: number): number {
    const from = Math.max(0, offset - LONGEST_PREFIX);
    return from + this.source.slice(from, offset).lastIndexOf('\n') + 1;
  }

  startsLine(offset: number): boolean {
    return LINE_PREFIX.test(this.source.slice(this.lineStart(offset), offset));
  }

  /** A tag that has its line to itself, or shares it only with other tags, or opens a line of its own. */
  isOutsideSentence(start: number, end: number): boolean {
    const before = this.source.slice(this.lineStart(start), start);
    const after = /^.*/.exec(this.source.slice(end, end + LONGEST_PREFIX))?.[0] ?? '';
    const opensLine = LINE_PREFIX.test(before);
    return /^\s*(?:<.*>\s*)?$/.test(after)
      ? opensLine || /[>.!?]\s*$/.test(before)
      : opensLine && /^\s*\p{Lu}.*[.!?]/u.test(after);
  }

  after(closing: RegExp, from: number, to = this.source.length): number {
    if (this.#patience < 0) return -1;
    const found = closing.exec(this.source.slice(from, to));
    if (found) return from + found.index + found[0].length;
    this.#patience -= to - from;
    return -1;
  }

  afterInParagraph(closing: RegExp, from: number): number {
    const end = this.after(closing, from, Math.min(this.source.length, from + LONGEST_IN_PARAGRAPH));
    if (end < 0 || !/\n[ \t]*\n/.test(this.source.slice(from, end))) return end;
    this.#patience -= end - from;
    return -1;
  }

  afterFence(from: number, fence: string): number {
    if (!this.startsLine(from - fence.length)) return -1;
    const end = this.after(new RegExp(String.raw`\n[ \t>]*${fence}+[ \t]*$`, 'm'), from);
    return end < 0 ? this.source.length : end;
  }

  /** MyST fences some prose as if it were code. */
  openDirective(from: number, opening: string): number {
    if (!this.startsLine(from - opening.length)) return -1;
    this.#directives.push(opening.slice(0, opening.indexOf('{')));
    return from;
  }

  closeDirective(from: number, fence: string): number {
    if (this.#directives.at(-1) !== fence) return -1;
    this.#directives.pop();
    return from;
  }

  afterBraces(from: number): number {
    return this.#afterScript(from, (token, depth) => token === '}' && depth < 0);
  }

  afterTag(from: number): number {
    return this.#afterScript(from, (token, depth) => token === '>' && depth === 0);
  }

  /** An import or export runs to the first blank line outside brackets. */
  afterStatement(from: number): number {
    const line = /^.*/.exec(this.source.slice(from))?.[0] ?? '';
    if (/['"];?\s*$/.test(line) && !/^(?:const|let|var|default)\b/.test(line)) return from + line.length;
    const end = this.#afterScript(from, (token, depth) => token === '\n' && depth <= 0);
    return end < 0 ? this.after(/(?=\n[ \t]*\n)|$/, from) : end - 1;
  }

  #afterScript(from: number, ends: (token: string, depth: number) => boolean): number {
    if (this.#patience < 0) return -1;
    let depth = 0;
    SCRIPT_TOKEN.lastIndex = from;
    for (let found = SCRIPT_TOKEN.exec(this.source); found; found = SCRIPT_TOKEN.exec(this.source)) {
      const [token] = found;
      if ('{[('.includes(token)) depth++;
      if ('}])'.includes(token)) depth--;
      if (ends(token, depth)) return SCRIPT_TOKEN.lastIndex;
      // Outside brackets, a blank line shows that this was prose after all.
      if (token === '\n' && depth <= 0 && this.source[from - 1] !== '{') break;
    }
    this.#patience -= (SCRIPT_TOKEN.lastIndex || this.source.length) - from;
    return -1;
  }
}
