// One document as a line of JSON Lines, or as an argument to the library.
import * as v from 'valibot';
import type { Day, PartialDate } from '../calendar/index.ts';
import { parseTypedDate, parseTypedDay } from '../formats/typed-date.ts';
import { InputError } from '../limits.ts';

export interface DocumentRecord {
  content: string;
  format: 'html' | 'markdown' | 'text';
  url: string | null;
  published: PartialDate | undefined;
  today: Day | undefined;
}

const CONTENT_FIELDS = ['html', 'markdown', 'text'] as const;

// Tools that export tables write a missing value as null or as an empty string.
const Text = v.nullish(v.string('must be a string'));
const TypedDate = v.nullish(
  v.pipe(v.union([v.string(), v.number()], 'must be a date in a string'), v.transform(String), v.trim()),
);
const Fields = v.object({ html: Text, markdown: Text, text: Text, url: Text, published: TypedDate, today: TypedDate });
// Past 2^53, the id in the report would no longer be the one in the input.
const Id = v.nullish(v.union([v.string(), v.pipe(v.number(), v.safeInteger())]));

/** Field names as a table's headers might give them: in any case, with spaces around. */
export function fieldsOf(value: unknown): Record<string, unknown> {
  if (!value || typeof value !== 'object' || Array.isArray(value)) {
    throw new InputError('A document must be an object, such as {"text": "…"}.');
  }
  return Object.fromEntries(Object.entries(value).map(([name, field]) => [name.trim().toLowerCase(), field]));
}

export function readId({ id }: Record<string, unknown>): string | number | undefined {
  if (!v.is(Id, id)) throw new InputError('"id" must be a string, or a whole number of up to 15 digits.');
  return id ?? undefined;
}

export function readRecord(given: Record<string, unknown>): DocumentRecord {
  const { success, output: fields, issues } = v.safeParse(Fields, given);
  if (!success) throw new InputError(`"${v.getDotPath(issues[0])}" ${issues[0].message}.`);
  const format = CONTENT_FIELDS.find((name) => fields[name]) ?? CONTENT_FIELDS.find((name) => fields[name] === '');
  if (!format) throw new InputError('A document needs an "html", "markdown" or "text" field.');
  return {
    content: fields[format] ?? '',
    format,
    url: fields.url || null,
    published: fields.published ? parseTypedDate(fields.published, '"published"') : undefined,
    today: fields.today ? parseTypedDay(fields.today, '"today"') : undefined,
  };
}
