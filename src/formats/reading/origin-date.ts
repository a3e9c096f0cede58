// The date in a document's address, name or folder, for one that gives none itself.
import { parseWrittenDate } from '../../calendar/written-date.ts';
import { keepPlausible, type Stamp } from '../../page/dates/candidate.ts';
import { addressCandidates } from '../../page/dates/sources/address.ts';
import { writtenFrom } from '../../page/dates/written.ts';
import type { Page } from '../../page/types.ts';
import type { Origin } from '../types.ts';

/** A folder further up is as likely to date a backup or a build as the text. */
const PATH_SHAPES = [
  // 2019-03-06-roadworks, 2019/03-06-roadworks, 2019/03/06
  /(?:^|\/)((?:19|20)\d\d)[-_/](\d\d)[-_/](\d\d)(?:[-_. ][^/]*)?$/,
  // 2019-03-06-roadworks/part-two, 2019/03/06/roadworks
  /(?:^|\/)((?:19|20)\d\d)[-_/](\d\d)[-_/](\d\d)(?:[-_. ][^/]*)?\/[^/]*$/,
  // 2019/03/roadworks
  /(?:^|\/)((?:19|20)\d\d)\/(\d\d)\/[^/]*$/,
];
/** The extension, and the name of a file that stands for its folder. */
const FILE_ENDING = /(?:\/(?:_?index|readme)(?:\.[a-z]{2})?)?\.\w+$/i;

export function withOrigin(read: Page, { path, url = null, today }: Origin): Page {
  const page = { ...read, url: read.url ?? url };
  const { dates } = page;
  // When a wiki page or a thread was started says nothing about any sentence on it.
  if ((dates.published && dates.published !== dates.modified) || page.kind === 'wiki' || page.kind === 'thread')
    return page;
  const stamps: Stamp[] = [...addressCandidates(url ?? ''), ...pathStamps(path ?? '')];
  const date = keepPlausible(stamps, today)[0]?.readings[0];
  if (!date || (dates.ambiguous && !dates.ambiguous.includes(date))) return page;
  const published = { date, source: 'url' } as const;
  return { ...page, dates: { published, modified: dates.modified, written: writtenFrom(published, dates.modified) } };
}

function pathStamps(path: string): Stamp[] {
  const stem = path.replaceAll('\\', '/').replace(FILE_ENDING, '');
  return PATH_SHAPES.flatMap((shape) => {
    const readings = parseWrittenDate(shape.exec(stem)?.slice(1).join('-') ?? '');
    return readings ? [{ readings }] : [];
  });
}
