// What a template shows, near enough to recognise a sentence. Templates can't be expanded without sending text away.

import { formatDate, isPartialDate } from '../../calendar/index.ts';
import { monthNumber } from '../../calendar/names.ts';
import { wordSet } from '../../page/words.ts';
import { pad } from '../../time/words.ts';

/** Private-use characters that stand for a measurement that {{convert}} works out, and for an {{Update after}}. */
export const CONVERTED = '\ue000';
export const SCHEDULED = '\ue001';

const NOTE = /^(?:sfn|efn|harv|cite |citation$|ref$|refn$|rp?$|notetag$|anchor$|#tag|defaultsort|short description)/;
const TAGS = wordSet('when cn fact clarify dubious who which vague update update_inline citation_needed');
const WRAPPERS = wordSet(
  'nowrap nobr formatnum small big em strong abbr tooltip ill interlanguage_link not_a_typo sic',
);
const SYMBOLS = new Map(
  Object.entries({ nbsp: ' ', spaces: ' ', ndash: '–', mdash: '—', snd: ' – ', "'": "'", "'s": "'s", '=': '&#61;' }),
);
const NAMED = /^\s*([\w -]{1,40}?)\s*=/;
const QUANTITY_OR_RANGE = /^(?:[-−+]?[\d.,/+]+|[-–x×]|to|and|by|or)$/;

interface Call {
  name: string;
  values: string[];
  named: Map<string, string>;
}

/** `parts` lie between the bars of one call. Text that shows outside the sentence, like a caption, goes to `aside`. */
export function renderTemplate(parts: string[], aside: (text: string) => void): string {
  const call = parseCall(parts);
  const { name, values, named } = call;
  const key = name.toLowerCase().replaceAll('_', ' ');
  const listed = key.replaceAll(' ', '_');
  const [first = ''] = values;
  if (key === 'as of' || key === 'asof') return asOf(call);
  if (key === 'convert' || key === 'cvt') return convert(values);
  if (key === 'update after') return `${named.get('text') ?? ''}${SCHEDULED}`;
  if (NOTE.test(key)) return '';
  if (key.endsWith(' span')) return named.get('text') ?? first;
  if (TAGS.has(listed) || (named.has('date') && !parts.join('').includes('\n'))) return named.get('text') ?? '';
  if (WRAPPERS.has(listed)) return first;
  if (key === 'lang') return values[1] ?? '';

  for (const value of named.values()) aside(value);
  if (values.length === 0) return SYMBOLS.get(key) ?? '';
  if (values.some((value) => /[.!?\n]\W{0,3}$/.test(value)) || parts.join('').includes('\n')) {
    for (const value of values) aside(value);
    return '';
  }
  // The name is often part of what is shown, as in {{US$|5 million}} and {{HMS|Victory}}.
  return `${name} ${values.join(' ')}`;
}

function parseCall([head = '', ...parameters]: string[]): Call {
  // A parser function takes its first value after a colon.
  const [name = '', ...inline] = head.replace(/^\s*template:/i, '').split(':');
  const call: Call = { name: name.trim(), values: inline.map((value) => value.trim()), named: new Map() };
  for (const parameter of parameters) {
    const [label = '', key] = NAMED.exec(parameter.slice(0, 100)) ?? [];
    const value = parameter.slice(label.length).trim();
    if (key && !/^\d$/.test(key)) call.named.set(key.toLowerCase(), value);
    else call.values.push(value);
  }
  return call;
}

function asOf({ values, named }: Call): string {
  const [year = '', month, day] = values;
  const monthDigits = month && pad(Number(month) || monthNumber(month.toLowerCase()));
  const date = [year, monthDigits, day && pad(Number(day))].filter(Boolean).join('-');
  const style = named.get('df')?.toUpperCase() === 'US' ? 'month-first' : 'day-first';
  const opening = named.get('bare') ? '' : named.get('since') ? 'Since' : 'As of';
  const words = isPartialDate(date) ? formatDate(date, style) : values.join(' ');
  const text = [named.get('lc') ? opening.toLowerCase() : opening, named.get('pre'), words].filter(Boolean).join(' ');
  return named.get('alt') || `${text}${named.get('post') ?? ''}`;
}

/** The quantity and unit that the editor gave. What follows them only sets the output. */
function convert(values: string[]): string {
  let unit = values.findIndex((value) => !QUANTITY_OR_RANGE.test(value));
  // Feet and inches are given as two pairs.
  if (/^\d/.test(values[unit + 1] ?? '') && /^[a-z]/.test(values[unit + 2] ?? '')) unit += 2;
  return `${values.slice(0, unit + 1).join(' ')}${CONVERTED}`;
}
