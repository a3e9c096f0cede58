// Text that records the past, which no one goes back to correct.
import { basename, dirname, resolve, sep } from 'node:path';
import type { FileReport } from '../../library/report.ts';
import type { FoundFile } from '../input/walk.ts';
import { pathFrom } from '../paths.ts';

const RECORD = "change[-_ ]?logs?|changes|history|news|releases|rel(?:ease)?[-_ ]?notes?|what['’]?s[-_ ]?new";
const NUMBER = String.raw`v?\d+(?:\.[\dx]+)*`;
/** CHANGELOG.md, NEWS-1.2.rst, api-changelog.md, release_notes.v3.txt, but not history-api.md. */
const RECORD_NAME = new RegExp(
  String.raw`^[\d_-]*(?:${RECORD})(?:[-_. ](?:${NUMBER}|old|archive|in|[a-z]{2}))*$|change[-_ ]?log|release[-_ ]?notes`,
  'i',
);
const RECORD_FOLDER = new RegExp(String.raw`^_?(?:${RECORD}|release|announcements)(?:\.d)?$`, 'i');
/** "Release notes", "What's new in 3.2", "Jekyll 4.1 released", "Announcing 2.0". */
const RECORD_TITLE =
  /\b(?:change ?log|release (?:notes|history)|version history)\b|^(?:what['’]s new in|announcing)\b.*\d|\d\.\d\S* (?:is |has been )?(?:released?|out)\b/i;
const BLOG_FOLDER = /^_?(?:blog|posts)$/i;

export function isHistoryFile({ path, named }: FoundFile, { title, published }: FileReport): boolean {
  const stem = basename(path).replace(/\.[a-z]\w*$/i, '');
  const parent = basename(dirname(resolve(path)));
  const name = /^(?:_?index|readme)$/i.test(stem) ? parent : stem;
  if (RECORD_NAME.test(name) || RECORD_TITLE.test(title ?? '')) return true;

  // One file for each release or day. A folder further up may be anything, such as where a server keeps its builds.
  const folders = dirname(resolve(path)).split(sep).slice(-2);
  const isNumbered = /\d/.test(stem) || /^v?\d/.test(parent);
  if (isNumbered && folders.some((folder) => RECORD_FOLDER.test(folder))) return true;

  // A dated post is a record of its day, unless the blog is what the user asked about.
  const below = pathFrom(named, dirname(path)).split('/');
  return published !== null && below.some((folder) => BLOG_FOLDER.test(folder));
}
