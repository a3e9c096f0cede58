import { countWhile } from '../../text/search.ts';
import type { Span } from '../../text/span.ts';
import type { Lines } from '../types.ts';

export type LineFinder = (offset: number) => number;

export function createLineFinder(source: string): LineFinder {
  const starts = [0];
  for (let at = source.indexOf('\n'); at >= 0; at = source.indexOf('\n', at + 1)) starts.push(at + 1);
  return (offset) => countWhile(starts, (start) => start <= offset);
}

export function linesOf({ start, end }: Span, lineAt: LineFinder): Lines {
  return { first: lineAt(start), last: lineAt(Math.max(start, end - 1)) };
}
