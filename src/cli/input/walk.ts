// Which files the paths on the command line stand for.
import type { Dirent } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { extensionOf, type FileFormat, findFormat } from '../../formats/file-format.ts';
import { describeError } from '../../library/files.ts';

export type InputFormat = FileFormat | 'jsonl';

export interface Selection {
  paths: readonly string[];
  input?: InputFormat;
  isExcluded?(path: string, isFolder: boolean): boolean;
  /** Told of each thing that is passed over, by a noun such as ".png file". */
  onSkip?(kind: string): void;
}

export interface FoundFile {
  path: string;
  /** The path on the command line that led to it. */
  named: string;
  /** Why a folder gave nothing to check. */
  error?: string;
}

export const STDIN = '-';
const JSONL_EXTENSIONS = ['.jsonl', '.ndjson'];
/** Hidden files, installed packages, and the lock file that Word keeps beside an open document. */
const IGNORED = /^(?:\.|~\$|node_modules$)/;
/** A browser saves the frames and scripts of page.html in page_files, or the same in its own language. */
const PARTS_FOLDER = /[-_.](?:files?|Dateien|fichiers|archivos|arquivos|ficheiros|bestanden|pliki|filer|soubory)$/;

export function knownFormat(path: string): InputFormat | undefined {
  return JSONL_EXTENSIONS.includes(extensionOf(path)) ? 'jsonl' : findFormat(path);
}

export async function* findFiles(selection: Selection): AsyncGenerator<FoundFile> {
  for (const named of selection.paths) {
    // Reading a missing file reports it.
    const isFolder = named !== STDIN && ((await stat(named).catch(() => null))?.isDirectory() ?? false);
    let isEmpty = true;
    const excludes = (path: string, isFolder: boolean): boolean => {
      if (!selection.isExcluded?.(path, isFolder)) return false;
      selection.onSkip?.(`excluded ${isFolder ? 'folder' : 'file'}`);
      isEmpty = false;
      return true;
    };
    if (named !== STDIN && excludes(named, isFolder)) continue;
    for await (const found of isFolder ? walk(named, { ...selection, isExcluded: excludes }) : [{ path: named }]) {
      isEmpty = false;
      yield { ...found, named };
    }
    const wanted = selection.input ? `${selection.input} files` : 'files that can be checked';
    if (isEmpty) yield { path: named, named, error: `The folder has no ${wanted}.` };
  }
}

/** In order of name. Links to folders aren't followed, since they can form a loop. */
async function* walk(folder: string, selection: Selection): AsyncGenerator<Omit<FoundFile, 'named'>> {
  const { input, isExcluded, onSkip } = selection;
  try {
    const entries = await readdir(folder, { withFileTypes: true });
    const pages = new Set(entries.flatMap(({ name }) => (findFormat(name) === 'html' ? stemOf(name) : [])));
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const { name } = entry;
      const path = join(folder, name);
      if (IGNORED.test(name) || isExcluded?.(path, entry.isDirectory())) continue;
      const format = extensionOf(name) ? knownFormat(name) : input;
      if (entry.isDirectory()) {
        if (PARTS_FOLDER.test(name) && pages.has(name.replace(PARTS_FOLDER, ''))) onSkip?.('saved-page folder');
        else yield* walk(path, selection);
      } else if (!(await isFile(entry, path))) onSkip?.(entry.isSymbolicLink() ? 'link' : 'special file');
      else if (format && format === (input ?? format)) yield { path };
      else onSkip?.(`${extensionOf(name) || 'extensionless'} file`);
    }
  } catch (error) {
    yield { path: folder, error: describeError(error) };
  }
}

function stemOf(name: string): string {
  return name.slice(0, -extensionOf(name).length);
}

async function isFile(entry: Dirent, path: string): Promise<boolean> {
  return entry.isFile() || ((await stat(path).catch(() => null))?.isFile() ?? false);
}
