// Picks the verb that governs a date, and from it the direction in which to look for that date.
import type { Mention, Surroundings, Tense } from './mention.ts';
import { findVerbs, type Verb } from './verbs.ts';
import { anyOf, contains, countWords, endsWith, SPEECH, startsWith } from './words.ts';

export interface Clause {
  tense: Tense;
  verb: string;
  /** The words between the verb and the date. */
  gap: string;
  /** The date comes before its verb. */
  fronted: boolean;
}

const ASIDE = /\([^()]*\)|, (?:who|which|whose|where)\b[^,]*,/g;
const DATELINE_END = /^ \(\w+\) ?[-—]/;
const PREPOSITION = '(?:on|in|by|at|as of|from|until|starting|beginning)';

const opensClause = endsWith(`(?:that|but|while|when|because|although|though|so|then|if|why)(?: ${PREPOSITION})?`);
const mayOpenClause = endsWith(`(?:and|[a-z]*[,:])(?: ${PREPOSITION})?`);
const hasNewClause = contains('and|but|where|which|who|when|after|as');
const followsSpeech = endsWith(SPEECH);
const hasSpeech = contains(`${SPEECH}|agreed|decided|promised|pledged|vowed`);
const hasClauseBreak = contains(
  `${anyOf('who which that after because when where but and as since though although while he she they we i it')}|[a-z]*[,:"]`,
);
const followsAsOf = endsWith('as (?:of|at)|back in');
const isPostponement = contains('postponed|adjourned|delayed|extended|pushed|rescheduled|remanded|gave|given');
const followsNewDate = endsWith('(?<!ga?i?ven? .*)(?:to|for)|until');
const followsAnnouncement = endsWith('(?:announced|unveiled|revealed|approved|had|dropped|made)(?: its| their| new)?');
const hasContrast = contains('but|before|however');
const precedesUnchangedPast = startsWith('put|set|cut|let|shut');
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
    const isInfinitive = chosen && isForward(chosen.tense) && verb.start === chosen.end + 1;
    if (!describesNoun && !isNoun && !isInfinitive) chosen = verb;
  }
  return chosen;
}

/** "Would" looks ahead only in reported speech, and "expected to" is a past verb after "he". */
function tenseOf({ tense, words }: Verb, lead: string): Tense {
  if (tense === 'reported' && words.startsWith('would')) return hasSpeech(lead) ? 'reported' : 'possible';
  if (words.startsWith('plans to') && followsAnnouncement(lead)) return 'reported';
  const isPastVerb =
    tense === 'plan' && /^\w+ed\b/.test(words) && /\b(?:he|she|it|they|we|i|who) $/.test(lead.slice(-6));
  return isPastVerb ? (hasSpeech(lead) ? 'reported' : 'shelved') : tense;
}

/** The clause of a date that comes before its verb. */
function readAhead(lead: string, after: string): Clause | undefined {
  if (precedesUnchangedPast(after)) return { tense: 'past', verb: '', gap: '', fronted: true };
  const rest = after.replace(ASIDE, '');
  const [verb] = findVerbs(rest);
  return verb && { tense: tenseOf(verb, lead), verb: verb.words, gap: rest.slice(0, verb.start), fronted: true };
}

export function readClause({ before, after }: Surroundings): Clause {
  const lead = before.slice(before.lastIndexOf(';') + 1).replace(ASIDE, '');
  const verb = lastFiniteVerb(lead, findVerbs(lead));
  if (!verb) {
    const later = DATELINE_END.test(after) ? undefined : readAhead(lead, after);
    // Far on both sides, the date is inside a phrase of its own: "Announcing the plan on Monday, ...".
    if (later && (countWords(lead) < 3 || countWords(later.gap) <= 8 || isBackward(later.tense))) return later;
    const isHeadline = hasInfinitive(lead) && countWords(lead) < 12;
    return { tense: isHeadline ? 'possible' : 'unknown', verb: '', gap: lead, fronted: false };
  }
  const isOpening = opensClause(lead) || (followsSpeech(lead) && /^(?:'s| will| is| would)\b/.test(after));
  const later = isOpening || mayOpenClause(lead) ? readAhead(lead, after) : undefined;
  const isAttribution = later && hasSpeech(later.verb) && later.gap.includes(',') && !isOpening;
  if (
    later &&
    !isAttribution &&
    (isOpening || (!hasNewClause(later.gap) && !/\d and $|day and $/.test(lead.slice(-8))))
  )
    return later;
  return {
    tense: tenseOf(verb, lead.slice(0, verb.start)),
    verb: verb.words,
    gap: lead.slice(verb.end),
    fronted: false,
  };
}

export function readDirection(clause: Clause, { before, after }: Surroundings): Mention['direction'] {
  const { tense, gap, verb, fronted } = clause;
  const isPromised = isForward(tense) && tense !== 'timetable';
  if (before.endsWith('since ') || (followsAsOf(before) && !isPromised)) return 'back';
  if (followsOnset(before) || (isPostponement(verb) && followsNewDate(gap))) return 'forward';
  if (tense === 'shelved') return /^w(?:as|ere)/.test(verb) && !hasContrast(after) ? 'forward' : 'nearest';
  if (tense === 'past') return 'back';
  if (followsUntil(before)) return 'forward';
  if (tense === 'perfect') return 'back';
  if (!fronted && tense !== 'unknown' && hasLookBack(gap) && countWords(gap) > 1)
    return isPromised ? 'nearest' : 'back';
  // The verb says little about "Tuesday's ruling", or about "announced plans to expand in May".
  if ((after.startsWith("'s") && !fronted) || (tense === 'reported' && verb.startsWith('plans'))) return 'nearest';
  if (isForward(tense)) return 'forward';
  return tense === 'present' && countWords(gap) <= (fronted ? 0 : 1) ? 'forward' : 'nearest';
}

/** Whether the date may belong to something other than the verb: "agreed a plan to open in May", "the May vote". */
export function isLoose({ gap, fronted }: Clause, { before }: Surroundings): boolean {
  return followsLooseLink(before) || (!fronted && (hasInfinitive(gap) || countWords(gap) > 8));
}
