// A sentence reduced to what it says, so that a copyedit leaves it the same and a new fact does not.
import { OPENERS } from '../../page/sentences/abbreviations.ts';
import { wordSet } from '../../page/words.ts';
import { NUMBER, readNumber } from '../../time/words.ts';

export interface Wording {
  words: string[];
  /** Its numbers and names. If one of them changes, the sentence is a new one. */
  facts: string[];
}

const FILLERS = wordSet('a an the that which also currently presently however moreover additionally furthermore');
const SAME_MEANING = new Map(
  [
    'about approximately around roughly',
    'km kilometre kilometres kilometer kilometers',
    'mi mile miles',
    'm metre metres meter meters',
    'ft foot feet',
    'kg kilogram kilograms',
    '% percent',
    'and &',
  ].flatMap((group) => group.split(' ').map((word, _, [first]) => [word, first] as const)),
);
/** The "(3.1 mi)" of "5 km (3.1 mi)", which {{convert}} adds. */
const CONVERSION =
  /\((?:[\d.,–−\s-]|to|and){1,30}(?:sq\s)?(?:km2?|mi|miles|m|ft|feet|kg|lb|ha|acres|mph|km\/h|°[CF])\)/g;
const WORD = /(?<![\p{L}\p{N}])[-−]?\d+(?:[.,]\d+)*|\d+|\p{L}+|[%&\p{Sc}]/gu;
const NUMBER_WORD = new RegExp(`^${NUMBER}$`);
const SCALE_OR_RANK = wordSet(`
  hundred thousand million billion trillion half quarter
  first second third fourth fifth sixth seventh eighth ninth tenth`);
const SHORTEST_TYPO = 6;
const COMMON_ENDING = /.{3}(?:tion|sion|ment|ness|ship|ism|ally|tly|ely|sly)s?$|.{5}(?:ing|ity)$/;
const COPULA = /^(?:is|are|was|were|remains?|became)$/;
const PLURAL_VERB = /^(?:are|were|have|of)$/;
const COMMON_OPENERS = wordSet(`
  about around approximately roughly nearly almost over work works access service services traffic trains buses plans
  repairs entry admission tickets fares prices today now currently presently moreover additionally furthermore`);

/** Every sentence opens with a capital, so there a word is a name unless it looks like a common one. */
function opensWithName(word: string, [next = '', afterNext]: string[]): boolean {
  if (OPENERS.has(word) || COMMON_OPENERS.has(word)) return false;
  // In "Browning is the mayor", the subject is the fact, whatever it looks like.
  if (COPULA.test(next) && afterNext === 'the') return true;
  return !COMMON_ENDING.test(word) && !(word.endsWith('s') && PLURAL_VERB.test(next));
}

export function wordingOf(sentence: string): Wording {
  const plain = sentence
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .replace(CONVERSION, ' ')
    .replace(/\bper\scent\b/g, '%')
    .replace(/\bper\ssecond\b/g, 'per s');
  const wording: Wording = { words: [], facts: [] };
  const all = plain.match(WORD) ?? [];
  for (const [index, written] of all.entries()) {
    const lower = written.toLowerCase();
    // The "A" of "Serie A" is no article.
    const isName = written[0] !== lower[0] && lower !== 'the' && (index > 0 || opensWithName(lower, all.slice(1, 3)));
    if (FILLERS.has(lower) && !isName) continue;
    const word = asNumber(lower) ?? SAME_MEANING.get(lower) ?? lower;
    wording.words.push(word);
    if (isName || isNumber(word)) wording.facts.push(word);
  }
  return wording;
}

export function isNumber(word: string): boolean {
  return /\d/.test(word) || SCALE_OR_RANK.has(word);
}

function asNumber(word: string): string | null {
  if (/\d/.test(word)) return word.replace(/,(?=\d{3})/g, '').replace('−', '-');
  return NUMBER_WORD.test(word) ? String(readNumber(word)) : null;
}

/** Word for word, but for slips of spelling in words that are not facts. */
export function saysTheSame(tracked: Wording, other: Wording): boolean {
  if (tracked.words.length !== other.words.length) return false;
  return tracked.words.every(
    (word, index) => word === other.words[index] || (!tracked.facts.includes(word) && isTypo(word, other.words[index])),
  );
}

/** One letter wrong, or two swapped. The ends must agree, as "closes" is not "closed", nor "typical" "atypical". */
function isTypo(one: string, other = ''): boolean {
  const shorter = Math.min(one.length, other.length);
  if (shorter < SHORTEST_TYPO) return false;
  let [head, tail] = [0, 0];
  while (head < shorter && one[head] === other[head]) head++;
  while (tail < shorter - head && one.at(-1 - tail) === other.at(-1 - tail)) tail++;
  if (head < 2 || tail < 1) return false;
  const [left, right] = [one.slice(head, -tail), other.slice(head, -tail)];
  return (left.length <= 1 && right.length <= 1) || (left.length === 2 && `${left[1]}${left[0]}` === right);
}
