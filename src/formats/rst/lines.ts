import type { SourceLine } from '../reading/inline.ts';

/** A line without its indentation, which is counted in columns. A blank line has no text. */
export interface IndentedLine extends SourceLine {
  indent: number;
}

const TAB_STOP = 8;

export function toLine(raw: string, start: number, column = 0): IndentedLine {
  const margin = /^[ \t]*/.exec(raw)?.[0] ?? '';
  let indent = column;
  for (const space of margin) indent += space === '\t' ? TAB_STOP - (indent % TAB_STOP) : 1;
  return { start: start + margin.length, text: raw.slice(margin.length).trimEnd(), indent };
}

/** The rest of a line, after a marker of this length. */
export function after({ start, text, indent }: IndentedLine, length: number): IndentedLine {
  return toLine(text.slice(length), start + length, indent + length);
}

/** The index of the first line, from `from` on, that fails the test. */
export function endOfRun(lines: readonly IndentedLine[], from: number, test: (line: IndentedLine) => boolean): number {
  let end = from;
  while (end < lines.length && test(lines[end] as IndentedLine)) end++;
  return end;
}

export function endOfIndented(lines: readonly IndentedLine[], from: number, margin: number): number {
  return endOfRun(lines, from, ({ text, indent }) => text === '' || indent > margin);
}

export function marginOf(lines: readonly IndentedLine[]): number {
  return lines.reduce((least, { text, indent }) => (text ? Math.min(least, indent) : least), Number.POSITIVE_INFINITY);
}

/** The text after a marker and the lines indented under it, as one block. */
export function hanging(first: IndentedLine, rest: IndentedLine[]): IndentedLine[] {
  return [{ ...first, indent: Math.min(first.indent, marginOf(rest)) }, ...rest];
}
