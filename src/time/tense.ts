// Picks the verb that governs a date, and from it the direction in which to look for that date.
import type { Mention, Surroundings, Tense } from './mention.ts';
import { findVerbs, type Verb } from './verbs.ts';
import { anyOf, contains, countWords, endsWith, SPEECH } from './words.ts';

export interface Clause {
  tense: Tense;
  verb: string;
  /** The words between the verb and the date. */
  gap: string;
  /** The date comes before its verb. */
  fronted: boolean;
}

const ASIDE = /\([^()]*\)|, (?:who|which|whose|where)\b[^,]*,/g;
const PREPOSITION = '(?:on|in|by|at|as of|from|until|starting|beginning)';

const opensClause = endsWith(
  `(?:that|but|while|when|because|although|though|so|then|if)(?: ${PREPOSITION})?|(?:and|[a-z]*[,:]) ${PREPOSITION}`,
);
const followsSpeech = endsWith(SPEECH);
const hasSpeech = contains(`${SPEECH}|agreed|decided|promised|pledged|vowed`);
const hasClauseBreak = contains(
  `${anyOf('who which that after because when where but and as since though although while he she they we i it')}|[a-z]*[,:"]`,
);
const followsSince = endsWith('since|as (?:of|at)|back in');
const followsUntil = endsWith('until|till|through|ahead of|(?:until|till) (?:at least|after)');
const followsLooseLink = endsWith('the|an?|its|for|by|until|effective|starting|beginning');
const followsOnset = endsWith('ahead of|payable(?: on)?');
const hasLookBack = contains('after|following|since');
const hasInfinitive = contains('to (?!the|an?\\b|his|her|its|their)[a-z]+');

export function isForward(tense: Tense): boolean {
  return (
    tense === 'future' || tense === 'plan' || tense === 'reported' || tense === 'possible' || tense === 'timetable'
  );
}

export function isBackward(tense: Tense): boolean {
  return tense === 'past' || tense === 'perfect' || tense === 'shelved';
}

/** The last verb, passing over participles that only describe a noun: "will hold a meeting focused on rents". */
function lastFiniteVerb(text: string, verbs: Verb[]): Verb | undefined {
  let chosen: Verb | undefined;
  for (const verb of verbs) {
    const couldBeParticiple =
      verb.tense === 'past' && /^[a-z]+(?:ed|n|ld|lt|de)$/.test(verb.words) && !hasSpeech(verb.words);
    const isAdjacent = countWords(text.slice(verb.end)) <= 1;
    const describesNoun =
      chosen &&
      isForward(chosen.tense) &&
      couldBeParticiple &&
      !isAdjacent &&
      !hasClauseBreak(text.slice(chosen.end, verb.start));
    // "Talks", "plays" and "returns" are nouns more often than not when a past verb has just gone by.
    const isNoun =
      chosen &&
      verb.tense === 'timetable' &&
      !verb.words.includes(' ') &&
      isBackward(chosen.tense) &&
      !hasSpeech(chosen.words) &&
      !hasClauseBreak(text.slice(chosen.end, verb.start));
    if (!describesNoun && !isNoun) chosen = verb;
  }
  return chosen;
}

/** "Would" looks ahead only in reported speech, and "expected to" is a past verb after "he". */
function tenseOf({ tense, words }: Verb, lead: string): Tense {
  if (tense === 'reported' && words.startsWith('would')) return hasSpeech(lead) ? 'reported' : 'possible';
  const isPastVerb =
    tense === 'plan' && /^\w+ed\b/.test(words) && /\b(?:he|she|it|they|we|i|who) $/.test(lead.slice(-6));
  return isPastVerb ? (hasSpeech(lead) ? 'reported' : 'shelved') : tense;
}

export function readClause({ before, after }: Surroundings): Clause {
  const lead = before.slice(before.lastIndexOf(';') + 1).replace(ASIDE, '');
  const earlier = lastFiniteVerb(lead, findVerbs(lead));
  const isSubject = followsSpeech(lead) && /^(?:'s| will| is| would)\b/.test(after);
  if (!earlier || isSubject || opensClause(lead)) {
    const rest = after.replace(ASIDE, '');
    const [later] = findVerbs(rest);
    if (later)
      return { tense: tenseOf(later, lead), verb: later.words, gap: rest.slice(0, later.start), fronted: true };
  }
  // A headline's "Council to vote on Friday".
  if (!earlier)
    return {
      tense: hasInfinitive(lead) && countWords(lead) < 12 ? 'possible' : 'unknown',
      verb: '',
      gap: lead,
      fronted: false,
    };
  return {
    tense: tenseOf(earlier, lead.slice(0, earlier.start)),
    verb: earlier.words,
    gap: lead.slice(earlier.end),
    fronted: false,
  };
}

export function readDirection(
  { tense, gap, verb, fronted }: Clause,
  { before, after }: Surroundings,
): Mention['direction'] {
  if (followsSince(before) && !(isForward(tense) && tense !== 'timetable' && !before.endsWith('since '))) return 'back';
  const isPostponed =
    /postponed|adjourned|delayed|extended|pushed|rescheduled|remanded/.test(verb) && /(?:to|until|for) $/.test(gap);
  if (isPostponed || followsOnset(before)) return 'forward';
  if (tense === 'shelved') return 'nearest';
  if (tense === 'past') return 'back';
  if (followsUntil(before)) return 'forward';
  if (tense === 'perfect' || (!fronted && hasLookBack(gap) && countWords(gap) > 1 && tense !== 'unknown'))
    return 'back';
  // The verb says little about "Tuesday's ruling".
  if (after.startsWith("'s") && !fronted) return 'nearest';
  if (isForward(tense)) return 'forward';
  return tense === 'present' && !fronted && countWords(gap) <= 1 ? 'forward' : 'nearest';
}

/** Whether the date may belong to something other than the verb: "agreed a plan to open in May", "the May vote". */
export function isLoose({ gap, fronted }: Clause, { before }: Surroundings): boolean {
  return followsLooseLink(before) || (!fronted && (hasInfinitive(gap) || countWords(gap) > 8));
}
