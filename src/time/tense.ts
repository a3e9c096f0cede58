// Picks the verb that governs a date.
import type { Surroundings, Tense } from './mention.ts';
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
const SCARE_QUOTES = /(?<= )["']([a-z ]{1,30})["'](?= )/g;
const DATELINE_END = /^:|^ \(\w+\) ?[-—]/;
const PREPOSITION = '(?:on|in|by|at|as of|from|until|starting|beginning)';

const opensClause = endsWith(`(?:that|but|while|when|because|although|though|so|then|if|why)(?: ${PREPOSITION})?`);
const mayOpenClause = endsWith(`(?:(?<!(?:\\d|day) )and|[a-z]*[,:])(?: ${PREPOSITION})?`);
const hasNewClause = contains('and|but|where|which|who|when|after|as');
const hasClauseBreak = contains(
  `${anyOf('who which that after because when where but and as since though although while he she they we i it')}|[a-z]*[,:"]`,
);
const followsSpeech = endsWith(SPEECH);
const hasSpeech = contains(`${SPEECH}|agreed|decided|promised|pledged|vowed`);
const followsAnnouncement = endsWith('(?:announced|unveiled|revealed|approved|had|dropped|made)(?: its| their| new)?');
const followsPronoun = endsWith('he|she|it|they|we|i|who');
const precedesUnchangedPast = startsWith('put|set|cut|let');
export const hasInfinitive = contains('to (?!the|an?\\b|his|her|its|their)[a-z]+');

export function isForward(tense: Tense): boolean {
  return ['future', 'plan', 'reported', 'possible', 'timetable'].includes(tense);
}

export function isBackward(tense: Tense): boolean {
  return ['past', 'perfect', 'shelved'].includes(tense);
}

/** Whether a seeming verb only carries on the clause of the verb before it. */
function continuesClause(text: string, main: Verb, { tense, words, start, end }: Verb): boolean {
  const between = text.slice(main.end, start);
  // "Will be built and opened".
  if (between === ' and ' && tense === 'past' && /\bbe /.test(main.words)) return true;
  if (hasClauseBreak(between)) return false;
  // After a past verb, "votes" and "returns" are nouns more often than not.
  if (isBackward(main.tense)) return tense === 'timetable' && !words.includes(' ') && !hasSpeech(main.words);
  if (!isForward(main.tense)) return false;
  // "Will hold a meeting focused on rents on Friday", but "will meet those injured on Friday".
  const isParticiple = tense === 'past' && /^[a-z]+(?:ed|n|ld|lt|de|ut)$/.test(words) && !hasSpeech(words);
  const rest = text.slice(end);
  return between === ' ' || (isParticiple && (countWords(rest) > 1 || rest === ' until '));
}

function lastMainVerb(text: string): Verb | undefined {
  let main: Verb | undefined;
  for (const verb of findVerbs(text)) {
    if (!main || !continuesClause(text, main, verb)) main = verb;
  }
  return main;
}

/** "Would" looks ahead only in reported speech, and "expected to" is a past verb after "he". */
function tenseOf({ tense, words }: Verb, lead: string): Tense {
  if (tense === 'reported' && words.startsWith('would')) return hasSpeech(lead) ? 'reported' : 'possible';
  if (words.startsWith('plans to') && followsAnnouncement(lead)) return 'reported';
  const isPastPlan =
    /^(?:hoped|intended|aimed)/.test(words) || (tense === 'plan' && /^\w+ed\b/.test(words) && followsPronoun(lead));
  if (isPastPlan) return hasSpeech(lead) ? 'reported' : 'shelved';
  return tense;
}

/** The clause of a date that comes before its verb. */
function readAhead(lead: string, after: string): Clause | undefined {
  if (precedesUnchangedPast(after)) return { tense: 'past', verb: '', gap: '', fronted: true };
  const rest = after.replace(ASIDE, '');
  const [verb] = findVerbs(rest);
  return verb && { tense: tenseOf(verb, lead), verb: verb.words, gap: rest.slice(0, verb.start), fronted: true };
}

function readFirstClause(lead: string, after: string): Clause {
  const later = DATELINE_END.test(after) ? undefined : readAhead(lead, after);
  // With many words on both sides, the date is in a phrase of its own: "Announcing the plan on Monday, ...".
  if (later && (countWords(lead) < 3 || countWords(later.gap) <= 8 || isBackward(later.tense))) return later;
  const isHeadline = hasInfinitive(lead) && countWords(lead) < 12;
  return { tense: isHeadline ? 'possible' : 'unknown', verb: '', gap: lead, fronted: false };
}

/** The clause that a date opens in the middle of a sentence, if it does. */
function readNextClause(lead: string, after: string): Clause | undefined {
  if (opensClause(lead) || (followsSpeech(lead) && /^(?:'s| will| is| would)\b/.test(after)))
    return readAhead(lead, after);
  const later = mayOpenClause(lead) ? readAhead(lead, after) : undefined;
  if (!later) return undefined;
  const isAttribution = hasSpeech(later.verb) && later.gap.includes(',');
  return isAttribution || hasNewClause(later.gap) ? undefined : later;
}

export function readClause({ before, after }: Surroundings): Clause {
  const lead = before
    .slice(before.lastIndexOf(';') + 1)
    .replace(ASIDE, '')
    .replace(SCARE_QUOTES, '$1');
  const verb = lastMainVerb(lead);
  if (!verb) return readFirstClause(lead, after);
  const tense = tenseOf(verb, lead.slice(0, verb.start));
  return readNextClause(lead, after) ?? { tense, verb: verb.words, gap: lead.slice(verb.end), fronted: false };
}
