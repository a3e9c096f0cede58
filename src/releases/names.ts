// Finds where a text names a product and its version, whether or not the table has that version.
import type { Span } from '../text/span.ts';
import { PRODUCTS } from './products.ts';
import { codenamesOf, compareVersions, versionOfCodename } from './table.ts';

export interface Naming extends Span {
  product: string;
  /** The highest of a list or range. Empty if the product is named alone. */
  version: string;
}

const SPELLINGS = new Map(
  PRODUCTS.flatMap(({ name, aliases = [], commonWords = [] }) =>
    [name, ...aliases, ...commonWords].map((spelling) => {
      const meaning = { product: name, spelling, isCommon: commonWords.includes(spelling) };
      return [spelling.toLowerCase(), meaning] as const;
    }),
  ),
);

const longestFirst = (a: string, b: string): number => b.length - a.length;
const anyOf = (names: string[]): string =>
  names
    .sort(longestFirst)
    .map((name) => name.replaceAll('.', '\\.').replaceAll(' ', '\\s'))
    .join('|');

/** Not within a word, path, address or package name. */
const PRODUCT = new RegExp(`(?<![\\w./@$-])(?:${anyOf([...SPELLINGS.keys()])})(?![a-z])`, 'gi');

/** "Ubuntu 10 times", "Go 1.5 miles" and "Windows 8-bit" count something. */
const UNIT =
  /\s?%|[\s-](?:times|(?:year|month|week|day|hour|minute|second|mile|bit|inch|metre|meter)s?|km|[kmgt]b|[mb]illion|percent)\b/;
const NUMBER = `v?(\\d{1,4}(?:\\.\\d{1,3}){0,3})(?:\\.[x*]|[u_]\\d+)?(?![\\w]|[.,:]\\d|${UNIT.source})(\\sR2)?(?:\\sLTS)?`;
const FIRST_VERSION = new RegExp(`(?:\\s(?:versions?\\s)?)?${NUMBER}`, 'iy');
/** The next of "3.6, 3.7 or 3.8" and "3.6–3.9". */
const NEXT_VERSION = new RegExp(`(?:,?\\s(?:and|or|to|through|&)\\s|,\\s|\\s?[/–-]\\s?)${NUMBER}`, 'iy');
const CODENAME = new Map(
  PRODUCTS.filter(({ name }) => codenamesOf(name).length > 0).map(({ name }) => [
    name,
    new RegExp(`\\s(${anyOf(codenamesOf(name))})\\b`, 'iy'),
  ]),
);

const SOFTWARE_WORDS =
  /\b(?:(?:un|re)?install\w*|upgrad\w+|download\w*|versions?|npm|browsers?|software|apps?|applications?|librar(?:y|ies)|framework|runtime|compil\w+|operating system|PCs?|computers?|laptops?|Microsoft|Google|tutorial|guide|requires?|need|support\w*|LTS)\b/i;
/** Graphs and clusters number their nodes. */
const NUMBERED_THINGS = /\b(?:clusters?|graphs?|trees?|nodes|replicas?|primary)\b/i;

function matchAt(pattern: RegExp | undefined, text: string, index: number): RegExpExecArray | null {
  if (!pattern) return null;
  pattern.lastIndex = index;
  return pattern.exec(text);
}

const numberIn = (match: RegExpExecArray): string => `${match[1]}${match[2] ? ' R2' : ''}`;

function readVersion(product: string, text: string, from: number): { version: string; end: number } {
  const codename = matchAt(CODENAME.get(product), text, from);
  if (codename) {
    const version = versionOfCodename(product, codename[0].trim().replace(/\s/g, ' ')) ?? '';
    return { version, end: from + codename[0].length };
  }
  let [version, end] = ['', from];
  for (let next = matchAt(FIRST_VERSION, text, end); next; next = matchAt(NEXT_VERSION, text, end)) {
    // In "Python 3.6 and 4 GB of memory" or "Ubuntu 14.04, 2 cores", the list has ended.
    if (version.includes('.') && !next[0].includes('.') && /^\s[a-z]/i.test(text.slice(end + next[0].length))) {
      if (!/^\s(?:or|and|is|are|to|on|for|installed)\b/.test(text.slice(end + next[0].length))) break;
    }
    if (compareVersions(product, numberIn(next), version) > 0) version = numberIn(next);
    end += next[0].length;
  }
  return { version, end };
}

function meansSoftware({ product, version }: Naming, text: string): boolean {
  if (version.includes('.') || product === 'Windows' || product === 'Internet Explorer') return version !== '';
  return SOFTWARE_WORDS.test(text) && !(product === 'Node.js' && NUMBERED_THINGS.test(text));
}

export function findNamings(text: string): Naming[] {
  return [...text.matchAll(PRODUCT)].flatMap(({ 0: written, index: start }) => {
    const meaning = SPELLINGS.get(written.toLowerCase().replace(/\s/g, ' '));
    if (!meaning) return [];
    const { product, spelling, isCommon } = meaning;
    const naming = { product, start, ...readVersion(product, text, start + written.length) };
    if (isCommon && (written !== spelling || !meansSoftware(naming, text))) return [];
    // ".NET 2.0" may be the Framework or Core.
    if (spelling === '.NET' && /^[123](?!\.5)(?:\.|$)/.test(naming.version)) return [];
    // V8 is Node's engine.
    if (product === 'Node.js' && text.slice(start, naming.end).endsWith('V8')) return [];
    // A number follows, but it isn't a version that we can read.
    return naming.version === '' && /^\s?v?\d/.test(text.slice(naming.end)) ? [] : [naming];
  });
}
