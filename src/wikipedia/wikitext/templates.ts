// What a template shows, near enough to recognise a sentence. Templates can't be expanded without sending text away.

import { type DateStyle, formatDate } from '../../calendar/index.ts';
import { parseWrittenDate } from '../../calendar/written-date.ts';
import { type Call, dateOf, parseCall } from '../../page/wiki/template-call.ts';
import { wordSet } from '../../page/words.ts';

/** A private-use character that stands for a measurement that {{convert}} works out. */
export const CONVERTED = '\ue000';

const FOOTNOTE = /^(?:sfn|efn|harv|ref(?:n| label|erence page)?$|rp?$|notetag$|#tag$)/;
const UNSHOWN = /^(?:cite |citation$|anchor$|defaultsort|short description)/;
const INLINE_TAG =
  /^(?:when|cn|fact|clarify|dubious|who|which|vague|update(?: after)?|dead link)$|[ -](?:needed|inline)$|\?$/;
const WRAPPERS = wordSet(
  'nowrap nobr formatnum small big em strong abbr tooltip ill interlanguage_link not_a_typo sic',
);
const SYMBOLS = new Map(
  Object.entries({
    nbsp: ' ',
    spaces: ' ',
    ndash: '–',
    mdash: '—',
    mdashb: '—',
    snd: ' – ',
    spnd: ' – ',
    "'": "'",
    "'s": "'s",
    '=': '&#61;',
  }),
);
const CURRENCIES = new Map(
  Object.entries({ usd: 'US$', gbp: '£', eur: '€', euro: '€', aud: 'A$', cad: 'CA$', nzd: 'NZ$', jpy: '¥', inr: '₹' }),
);
const CIRCA = wordSet('circa c. ca c');
const DATES = wordSet('start_date end_date birth_date death_date dts');
const QUANTITY_OR_RANGE = /^(?:[-−+]?[\d.,/+]+|[-–x×]|to|and|by|or)$/;

export function isFootnote({ key }: Call): boolean {
  return FOOTNOTE.test(key);
}

/** Such as {{citation needed}}. There are hundreds, and nearly all are given the month of tagging. */
export function isInlineTag({ key, named }: Call): boolean {
  return INLINE_TAG.test(key) || named.has('date');
}

/** `parts` lie between the bars of one call. Text that shows outside the sentence, like a caption, goes to `aside`. */
export function renderTemplate(parts: string[], aside: (text: string) => void): string {
  const call = parseCall(parts);
  const { name, key, values, named } = call;
  const listed = key.replaceAll(' ', '_');
  const [first = ''] = values;
  if (key === 'as of' || key === 'asof') return asOf(call);
  if (key === 'convert' || key === 'cvt') return convert(values);
  if (key === 'date') return reformatted(values);
  if (DATES.has(listed)) return dateInWords(call, /^y/i.test(named.get('df') ?? '') ? 'day-first' : 'month-first');
  if (CIRCA.has(key)) return `c. ${values.join(' – c. ')}`.trim();
  if (CURRENCIES.has(key)) return `${CURRENCIES.get(key)}${first}`;
  if (isFootnote(call) || UNSHOWN.test(key)) return '';
  if (key.endsWith(' span')) return named.get('text') ?? first;
  const isBox = parts.join('').includes('\n');
  if (isInlineTag(call) && !isBox) return named.get('text') ?? '';
  if (WRAPPERS.has(listed)) return named.get('lt') ?? first;
  if (key === 'val') return `${first} ${named.get('u') ?? named.get('ul') ?? ''}`.trim();
  if (key === 'lang') return values[1] ?? '';

  for (const value of named.values()) aside(value);
  if (values.length === 0) return SYMBOLS.get(key) ?? '';
  if (values.some((value) => /[.!?\n]\W{0,3}$/.test(value)) || isBox) {
    for (const value of values) aside(value);
    return '';
  }
  // The name is often part of what is shown, as in {{US$|5 million}} and {{HMS|Victory}}.
  return `${name} ${values.join(' ')}`;
}

function dateInWords(call: Call, style: DateStyle): string {
  const date = dateOf(call);
  return date ? formatDate(date, style) : call.values.join(' ');
}

/** {{date}} reads a date in any form, and shows it day first unless told otherwise. */
function reformatted([written = '', format = '']: string[]): string {
  const [date, rival] = parseWrittenDate(written) ?? [];
  if (!date || rival || /^none$/i.test(format)) return written;
  return /^iso$/i.test(format) ? date : formatDate(date, /^mdy$/i.test(format) ? 'month-first' : 'day-first');
}

function asOf(call: Call): string {
  const { named } = call;
  const opening = named.get('bare') ? '' : named.get('since') ? 'Since' : 'As of';
  const words = dateInWords(call, named.get('df')?.toUpperCase() === 'US' ? 'month-first' : 'day-first');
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
