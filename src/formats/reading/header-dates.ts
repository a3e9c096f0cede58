// The dates among the fields of front matter or a document's header. A value that is no date is passed over.
import type { Day } from '../../calendar/index.ts';
import { keepPlausible, latestReading, readStamp, type Stamp } from '../../page/dates/candidate.ts';
import { writtenFrom } from '../../page/dates/written.ts';
import type { PageDates, SourcedDate } from '../../page/types.ts';
import { wordSet } from '../../page/words.ts';

export type Fields = [name: string, value: string][];

// In lower case and without punctuation. A nested field joins its names. Of publication dates, the best is first.
const PUBLISHED = wordSet(`
  publishdate pubdate datepublished publisheddate publishedat publishedon published date postdate
  datecreated created createdat creationdate`);
const MODIFIED = wordSet(`
  lastmod lastmodifiedat lastmodified lastmodifieddate datemodified modified modifieddate moddate lastupdated lastupdate
  lastupdatedate lastupdateddate updateddate updatedat updatedon dateupdated updated msdate revdate revisiondate
  lastreviewedon lastreviewed lastreviewedat lastreviewdate lastrevieweddate lastreview reviewed reviewedon reviewedat
  revieweddate datereviewed reviewdate`);
/** A post may be dated ahead of its day. A year this far off means "never". */
const LAST_SCHEDULED = '2098-12-30';

export function fieldName(written: string): string {
  return written.toLowerCase().replace(/[^a-z]/g, '');
}

export function headerDates(fields: Fields, today: Day): PageDates {
  const values = new Map(fields.map(([name, value]) => [fieldName(name), value]));
  const stamps = (names: Iterable<string>, latest: Day): Stamp[] =>
    keepPlausible(
      [...names].flatMap((name) => stampOf(name, values.get(name)) ?? []),
      latest,
    );
  const sourced = (date: string | undefined): SourcedDate | null => (date ? { date, source: 'front-matter' } : null);

  const originals = stamps(PUBLISHED, LAST_SCHEDULED);
  const original = originals.find(({ readings }) => readings.length === 1) ?? originals[0];
  const published = sourced(original && latestReading(original));
  // A review that is still to come dates nothing. Of those past, the latest vouches for the text.
  const modified = sourced(stamps(MODIFIED, today).map(latestReading).sort().at(-1));
  const written = writtenFrom(published, modified);
  // AsciiDoc's one date is the day that this revision came out. Its text is still only bounded.
  const revised = values.has('revdate') ? modified : null;
  if (original?.readings.length !== 2) return { published: published ?? revised, modified, written };
  return {
    published: null,
    modified,
    written: written && { ...written, basis: 'bound' },
    ambiguous: original.readings,
  };
}

function stampOf(name: string, value: string | undefined): Stamp | null {
  const stamp = readStamp(value);
  // Microsoft's field is month first by its own rule.
  return name === 'msdate' && stamp?.readings[1] ? { readings: [stamp.readings[1]] } : stamp;
}
