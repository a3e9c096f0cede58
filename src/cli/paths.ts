import { existsSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';

/** The nearest folder, at or above `start`, that holds `name`. */
export function findAbove(start: string, name: string): string | null {
  for (let folder = resolve(start); ; folder = dirname(folder)) {
    if (existsSync(join(folder, name))) return folder;
    if (folder === dirname(folder)) return null;
  }
}

/** With forward slashes, as git, SARIF and a file that is shared between systems need. */
export function pathFrom(folder: string, path: string): string {
  return relative(folder, path).replaceAll(sep, '/');
}

/** As a code host names the file: from the top of its work tree, else from here. */
export function repositoryPath(path: string): string {
  return pathFrom(findAbove('.', '.git') ?? '.', path);
}
