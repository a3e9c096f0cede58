// The title and dates in the YAML or TOML front matter of Jekyll, Hugo, Astro, Docusaurus, MkDocs and the like.
import { InputError } from '../../limits.ts';
import { writtenFrom } from '../../page/dates/written.ts';
import type { PageDates, SourcedDate } from '../../page/types.ts';
import { wordSet } from '../../page/words.ts';
import { parseTypedDate } from '../typed-date.ts';

export interface FrontMatter {
  /** Where the body starts. */
  end: number;
  title: string | null;
  dates: PageDates;
}

/** The first line has to be a field, a comment or a table: a document can also open with a rule. */
const FRONT_MATTER =
  /^\s*(---|\+\+\+)[ \t]*\n(?=\s*(?:[#[]|["']?[\w.-][\w .-]{0,60}["']?\s?[:=]))([\s\S]*?\n)(?:\1|\.\.\.)[ \t]*(?=\n|$)/;
const LONGEST = 100_000;

// Best first, in lower case and without punctuation. A nested field joins its names.
const PUBLISHED = wordSet(
  'publishdate pubdate datepublished publishedat publishedon published date datecreated created',
);
const MODIFIED = wordSet(`
  lastmod lastmodifiedat lastmodified datemodified modified lastupdated lastupdatedate updateddate updatedat
  dateupdated updated msdate`);

export async function readFrontMatter(source: string): Promise<FrontMatter | null> {
  const [whole, fence, content = ''] = FRONT_MATTER.exec(source.slice(0, LONGEST)) ?? [];
  if (!whole) return null;
  const fields = flatten(await parse(content, fence === '+++'));
  const findDate = (keys: Iterable<string>): SourcedDate | null => {
    // Jekyll's `published` is true or false, and a template leaves a date empty.
    const field = Array.from(keys, (key) => fields.get(key)).find((found) => found && /\d/.test(found.value));
    return field ? { date: parseTypedDate(field.value, `Front matter, ${field.name}`), source: 'front-matter' } : null;
  };
  const [published, modified] = [findDate(PUBLISHED), findDate(MODIFIED)];
  return {
    end: whole.length,
    title: fields.get('title')?.value ?? null,
    dates: { published, modified, written: writtenFrom(published, modified) },
  };
}

async function parse(content: string, isToml: boolean): Promise<unknown> {
  try {
    if (isToml) return (await import('smol-toml')).parse(content);
    // Every value stays a string, so a time stamp keeps its author's calendar day.
    const { load, FAILSAFE_SCHEMA } = await import('js-yaml');
    return load(content, { schema: FAILSAFE_SCHEMA, json: true });
  } catch (error) {
    const { line, mark, message } = error as Error & { line?: number; mark?: { line: number } };
    const cause = message.split('\n')[0]?.replace(/ \(\d+:\d+\)$|^Invalid TOML document: /, '');
    const place = 1 + (line ?? (mark?.line ?? 0) + 1);
    throw new InputError(`Line ${place}: the front matter is not valid ${isToml ? 'TOML' : 'YAML'} (${cause}).`);
  }
}

function flatten(data: unknown): Map<string, { name: string; value: string }> {
  const entriesOf = (value: unknown): [string, unknown][] =>
    value && typeof value === 'object' ? Object.entries(value) : [];
  const fields = new Map<string, { name: string; value: string }>();
  const add = (name: string, value: unknown): void => {
    // TOML's dates print themselves in their own time zone.
    const text = value instanceof Date ? value.toISOString() : typeof value === 'object' ? '' : String(value);
    if (text) fields.set(name.toLowerCase().replace(/[^a-z]/g, ''), { name, value: text });
  };
  for (const [name, value] of entriesOf(data)) {
    add(name, value);
    if (/date$/i.test(name)) for (const [inner, nested] of entriesOf(value)) add(`${name}.${inner}`, nested);
  }
  return fields;
}
