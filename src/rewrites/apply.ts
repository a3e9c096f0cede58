import type { Rewrite } from './types.ts';

export function applyRewrites(text: string, rewrites: readonly Rewrite[]): string {
  let result = '';
  let done = 0;
  for (const { start, end, replacement } of rewrites.toSorted((a, b) => a.start - b.start)) {
    result += text.slice(done, start) + replacement;
    done = end;
  }
  return result + text.slice(done);
}
