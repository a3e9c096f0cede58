// Who a post or an age is about, so that a checklist can name each person once.
import { FULL_WEEKDAY } from '../calendar/names.ts';
import type { Claim } from '../claims/types.ts';
import type { Span } from '../text/span.ts';
import { anyOf } from '../time/words.ts';

type Marked = Pick<Claim, 'start' | 'end' | 'kind'>;

const WORD = "(?:\\p{Lu}\\.|(?:al-|el-)?\\p{Lu}(?:[\\p{L}-]|['’](?!s\\b))*\\p{L}(?!\\p{L}))";
const NAME = `${WORD}(?: (?:(?:de|da|del|di|du|van|von|der|den|bin|la|le) ){0,2}${WORD}){0,3}`;
const HONORIFIC = /^(?:(?:Mr|Mrs|Ms|Miss|Dr|Prof|Sir|Dame|Lord|Lady|But|And|When|If|While|As|Then|Now)\.?(?: |$))+/;
const NOT_A_NAME = new RegExp(`^(?:the|an?|he|she|it|they|we|his|her|its|their|this|that|${FULL_WEEKDAY})\\b`);
const ORGANISATION = new RegExp(
  `\\b${anyOf(`Inc Corp Corporation Co Company Ltd LLC LLP PLC Plc AG SA Group Holdings Partners Capital Bank Securities
    Management University College Institute Foundation Association Council Committee Department Party`)}$`,
);

/** "[President] Ann Lee" and "[Sen]. Ann Lee". */
const NEXT = new RegExp(`^\\.? (?<name>(?:(?:Mrs?|Ms|Dr)\\. )?${NAME})`, 'u');
/** "Ann Lee, [54]", "Ann Lee (54), the firm's [chief]" and "Ann Lee is the [mayor]". */
const EARLIER = new RegExp(
  `(?<![\\p{L}-])(?<name>${NAME})(?!['’])(?:,? \\(?\\d\\d?\\)?)?(?:,| \\(| [-–—]| (?:is|has|remains|serves|works|now)\\b[^,;]*)? ?(?:(?:the|an?|who|aged?|now|its|their|an?other)\\b[^,;]{0,50}|\\S+['’]s )?$`,
  'u',
);
/** "The firm's [chief], Ann Lee, agreed" and "the [mayor] of Leeds is Ann Lee". */
const LATER = new RegExp(`^(?: (?:of|at|for) [^,;]{1,40}?)?(?:,| is) (?<name>${NAME})(?=[,.]|$)`, 'u');
const REACH = 120;

function nameIn(text: string, pattern: RegExp): string | null {
  const name = pattern.exec(text)?.groups?.name?.replace(HONORIFIC, '');
  return name && !NOT_A_NAME.test(name.toLowerCase()) && !ORGANISATION.test(name) ? name : null;
}

/** The name that follows a title directly. After "strategist at Acme", capitals go on naming the employer. */
export function nameAfter(text: string, { start, end }: Span): string | null {
  return / (?:at|with)\b/.test(text.slice(start, end)) ? null : nameIn(text.slice(end, end + REACH), NEXT);
}

function nameOf(text: string, claim: Marked, claims: readonly Marked[]): string | null {
  // A title is no part of the name that follows it.
  const titles = claims.filter((other) => other.end < claim.start && nameAfter(text, other));
  const before = text.slice(Math.max(0, claim.start - REACH, ...titles.map(({ end }) => end)), claim.start);
  const later = nameIn(text.slice(claim.end, claim.end + REACH), LATER);
  // In "Acme's chief, Ann Lee" and "the Acme chief", Acme is the employer.
  const isEmployer = claim.kind === 'post' && /^\p{Lu}|^(?:chief|boss|head|leader)\b/u.test(text.slice(claim.start));
  const earlier = isEmployer && /\p{Lu}\p{L}* $/u.test(before) ? null : nameIn(before, EARLIER);
  return nameAfter(text, claim) ?? earlier ?? later;
}

function isShortFor(name: string, fuller: string): boolean {
  const words = fuller.split(' ');
  return name.length < fuller.length && name.split(' ').every((word) => words.includes(word));
}

/**
 * The person that each post or age claim is about, by the fullest name that any of the claims gives: "Ms Lee" and
 * "Ann Lee" are both "Ann Lee". A claim is left out if it names nobody, and a name that two people share stays short.
 */
export function findPeople<Mark extends Marked>(
  sentences: readonly { text: string; claims: readonly Mark[] }[],
): Map<Mark, string> {
  const people = new Map<Mark, string>();
  for (const { text, claims } of sentences) {
    for (const claim of claims) {
      const name = (claim.kind === 'post' || claim.kind === 'age') && nameOf(text, claim, claims);
      if (name) people.set(claim, name);
    }
  }
  const names = [...new Set(people.values())];
  const fullest = names.filter((name) => !names.some((other) => isShortFor(name, other)));
  for (const [claim, name] of people) {
    const [only, another] = fullest.filter((other) => isShortFor(name, other));
    if (only && !another) people.set(claim, only);
  }
  return people;
}
