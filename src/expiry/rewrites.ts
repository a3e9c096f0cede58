import type { Timing } from '../time/index.ts';
import type { TimeContext } from '../time/types.ts';
import type { Rewrite } from './types.ts';

export function findRewrites(_text: string, _timing: Timing, _context: TimeContext & { quoted: boolean }): Rewrite[] {
  return [];
}

export function applyRewrites(text: string, rewrites: readonly Rewrite[]): string {
  return rewrites
    .toSorted((a, b) => b.start - a.start)
    .reduce((result, { start, end, replacement }) => result.slice(0, start) + replacement + result.slice(end), text);
}
