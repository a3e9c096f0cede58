import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ROOT } from '../paths.ts';
import { type Notice, standardText } from './notice.ts';

interface Manifest {
  name: string;
  version: string;
  license?: string;
  author?: string | { name: string };
}

const LICENCE_FILE = /^(?:licen[cs]e|copying|notice)/i;
const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

const read = (path: string): string => readFileSync(path, 'utf8');

/** The package's own files, or ours in texts/ where it leaves them out, or else its licence's standard text. */
function termsOf(folder: string, { name, license = '', author }: Manifest): string {
  const supplied = join(ROOT, 'scripts/notices/texts', `${name}.txt`);
  if (existsSync(supplied)) return read(supplied);
  const files = readdirSync(folder, { withFileTypes: true }).filter(
    (file) => file.isFile() && LICENCE_FILE.test(file.name),
  );
  if (files.length > 0) return files.map((file) => read(join(folder, file.name))).join('\n\n');
  const standard = standardText(license);
  const holder = typeof author === 'object' ? author.name : (author ?? `the authors of ${name}`);
  return standard && `By ${holder}.\n\n${standard}`;
}

function noticeOf(folder: string): Notice {
  const manifest: Manifest = JSON.parse(read(join(folder, 'package.json')));
  const { name, version, license = 'See below' } = manifest;
  const text = termsOf(folder, manifest);
  if (!text) throw new Error(`${name} has no licence text. Add it as scripts/notices/texts/${name}.txt.`);
  return { name: `${name} ${version}`, licence: license, source: `npm package \`${name}@${version}\``, text };
}

/** A notice for each package that one of these files belongs to. */
export function packageNotices(files: string[]): Notice[] {
  const folders = files.flatMap((file) => (file.startsWith('\0') ? [] : (PACKAGE_FOLDER.exec(file) ?? [])));
  const notices = [...new Set(folders)].map((folder) => noticeOf(resolve(ROOT, folder)));
  const distinct = new Map(notices.map((notice) => [notice.name, notice]));
  return [...distinct.values()].sort((a, b) => a.name.localeCompare(b.name, 'en'));
}
