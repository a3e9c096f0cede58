import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const BROWSERS = ['chrome', 'firefox'] as const;
export type BrowserName = (typeof BROWSERS)[number];

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

export function distFolder(name: string): string {
  return resolve(ROOT, process.env.BEST_BEFORE_DIST ?? 'dist', name);
}
