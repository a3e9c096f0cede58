// The front matter of Jekyll, Hugo, Astro, Docusaurus, MkDocs, Pelican and the like.
import { type Fields, fieldName } from '../reading/header-dates.ts';

export interface FrontMatter {
  /** Where the body starts. */
  end: number;
  fields: Fields;
}

/** The first line has to be a field, a comment or a table: a document can also open with a rule. */
const FENCED =
  /^\s*(---|\+\+\+)[ \t]*\n(?=\s*(?:[#[{]|["']?[\w.$@-][\w .-]{0,60}["']?\s?[:=]))([\s\S]*?\n)(?:\1|\.\.\.)[ \t]*(?=\n|$)/;
const JSON_OBJECT = /^\s*(\{(?=\s*"[^"\n]*"\s*:)(?:.*\}|[\s\S]*?\n\}))[ \t]*(?=\n|$)/;
/** Pelican's and MultiMarkdown's headers have no fence. A value may go on in indented lines. */
const HEADERS = /^(?:[A-Za-z][\w -]{0,30}:(?: .*)?(?:\n|$)(?: {4}.*\n)*)+(?=[ \t]*(?:\n|$))/;
const KNOWN_HEADER = /^(?:title|date|modified|slug|authors?|category|tags|summary)$/;
const LONGEST = 100_000;

export async function readFrontMatter(source: string): Promise<FrontMatter> {
  const opening = source.slice(0, LONGEST);
  const [fenced, fence, content = ''] = FENCED.exec(opening) ?? [];
  if (fenced) {
    const parse = fence === '+++' ? (await import('smol-toml')).parse : await yamlParser();
    return { end: fenced.length, fields: parseFields(content, parse, content.split(/\n(?=[^\s-])/)) };
  }
  const [json, object = ''] = JSON_OBJECT.exec(opening) ?? [];
  if (json) {
    const members = object.split('\n').map((line) => `{${line.replace(/,\s*$/, '')}}`);
    return { end: json.length, fields: parseFields(object, JSON.parse, members) };
  }
  const [headers = ''] = HEADERS.exec(opening) ?? [];
  const fields: Fields = Array.from(headers.matchAll(/^(\S[^:]*):(.*)/gm), ([, name = '', value = '']) => [
    name,
    value.trim(),
  ]);
  // One line such as "Summary: the road is shut." is prose.
  const known = fields.map(([name]) => fieldName(name)).filter((name) => KNOWN_HEADER.test(name));
  const isHeader = known.length > 1 || known[0] === 'title' || known[0] === 'date';
  return isHeader ? { end: headers.length, fields } : { end: 0, fields: [] };
}

async function yamlParser(): Promise<(text: string) => unknown> {
  const { load, FAILSAFE_SCHEMA } = await import('js-yaml');
  // Every value stays a string, so a time stamp keeps its author's calendar day.
  return (text) => load(text, { schema: FAILSAFE_SCHEMA, json: true });
}

/** If the whole can't be parsed its `parts` are, so that one bad field costs no other. */
function parseFields(text: string, parse: (text: string) => unknown, parts: string[] = []): Fields {
  try {
    return flatten(parse(text));
  } catch {
    return parts.flatMap((part) => parseFields(part, parse));
  }
}

function flatten(data: unknown): Fields {
  const entriesOf = (value: unknown): [string, unknown][] =>
    value && typeof value === 'object' ? Object.entries(value) : [];
  const fields: Fields = [];
  const add = (name: string, value: unknown): void => {
    // TOML's dates print themselves in their own time zone.
    const text = value instanceof Date ? value.toISOString() : typeof value === 'object' ? '' : String(value);
    if (text) fields.push([name, text]);
  };
  for (const [name, value] of entriesOf(data)) {
    add(name, value);
    if (/(?:date|^ms)$/i.test(name)) for (const [inner, nested] of entriesOf(value)) add(`${name}.${inner}`, nested);
  }
  return fields;
}
