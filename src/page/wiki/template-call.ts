// One use of a template, from wikitext or from Parsoid's record of it, and the tag that it amounts to.
import { isPartialDate, type PartialDate } from '../../calendar/index.ts';
import { monthNumber } from '../../calendar/names.ts';
import { parseWrittenDate } from '../../calendar/written-date.ts';
import type { WikiTag } from '../types.ts';

export interface Call {
  name: string;
  /** The name in lower case, with spaces for underscores. */
  key: string;
  values: string[];
  named: Map<string, string>;
}

const NAMED = /^\s*([\w -]{1,40}?)\s*=/;
/** With the commonest redirects on the English Wikipedia. */
const TAG_TEMPLATES: readonly [WikiTag['name'], RegExp][] = [
  ['as-of', /^as ?of$/],
  ['update-after', /^update[ -]?after$/],
  ['needs-update', /^(?:update[ -]?(?:inline|span|needed)|needs update)$/],
  ['when', /^(?:when\??|as of\?|time ?frame)$/],
];

/** `parts` lie between the bars of the call. */
export function parseCall([head = '', ...parameters]: string[]): Call {
  // A parser function takes its first value after a colon.
  const [name = '', ...values] = head
    .replace(/^\s*template:/i, '')
    .split(':')
    .map((part) => part.trim());
  const call: Call = { name, key: name.toLowerCase().replaceAll('_', ' '), values, named: new Map() };
  for (const parameter of parameters) {
    const [label = '', key] = NAMED.exec(parameter.slice(0, 100)) ?? [];
    const value = parameter.slice(label.length).trim();
    if (key && !/^\d$/.test(key)) call.named.set(key.toLowerCase(), value);
    else call.values.push(value);
  }
  return call;
}

/** The date in a call such as {{As of|2020|Mar|5}}. */
export function dateOf({ values: [year = '', month, day] }: Call): PartialDate | null {
  const rest = month ? [Number(month) || monthNumber(month), ...(day ? [Number(day)] : [])] : [];
  const date = [year, ...rest.map((part) => String(part).padStart(2, '0'))].join('-');
  return isPartialDate(date) ? date : null;
}

export function tagOfCall(call: Call): WikiTag | null {
  const [name] = TAG_TEMPLATES.find(([, pattern]) => pattern.test(call.key)) ?? [];
  if (!name) return null;
  const date =
    name === 'as-of' || name === 'update-after' ? dateOf(call) : parseWrittenDate(call.named.get('date') ?? '')?.[0];
  return date ? { name, date } : { name };
}
