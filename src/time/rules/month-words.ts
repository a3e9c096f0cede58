// Several months are also verbs or people's names, and need their neighbours to vouch for them.

import { FULL_MONTH } from '../../calendar/names.ts';
import { anyOf, DETERMINER, endsWith, SPEECH, startsWith } from '../words.ts';
import { followsDeterminer, type Groups, type Match } from './rule.ts';
import { isQuantity } from './years.ts';

const followsTimeWord = endsWith(
  anyOf(`in since until till during through throughout early late mid by from before after between (?:end|start|beginning|middle|month|half|week|as)_of
    (?:due|scheduled|planned|set|slated)_for ${FULL_MONTH}(?:,|_to|_and|_or|_-)`),
);
const followsLink = endsWith(`${DETERMINER}|of|for|to|and|or|than|on|around|into|is|was|that|with`);
const followsFirmPreposition = endsWith('in|since|until|during|last|next|this|early|late');
const precedesEvent = startsWith(
  `(?:to|and|or|through) ${FULL_MONTH}|(?:quarter|election|meeting|report|deadline|issue)s?`,
);
const followsDayWord = endsWith('on|by|until|from|since|of|the|to|and|before|after|for');
const precedesVerb = startsWith('be|have|not|also|need|seem|well|still|never');
const precedesCause = startsWith('for|on|of');
const followsPersonVerb = endsWith(
  '(?:spoke|speak|talk|talked|said|wrote|married) (?:to|with)|(?:sat|danced|lives?) with',
);
const precedesSpeech = startsWith(`${SPEECH}|asked|replied`);
const followsVerbOpener = endsWith('to|will|a|the');

function couldBeVerb(month: string | undefined): boolean {
  return month === 'may' || month === 'march';
}

export function isMonth({ month: name = '' }: Groups, { before, after, capitalised, beforeCapital }: Match): boolean {
  if (!/^(?:may|march|april|june|august)$/.test(name)) return true;
  if (beforeCapital && !followsFirmPreposition(before)) return false;
  if (followsTimeWord(before) || before.endsWith('mid-')) return true;
  if (followsPersonVerb(before) || precedesSpeech(after)) return false;
  if (precedesEvent(after)) return true;
  if (name === 'may') return capitalised && followsDeterminer(before);
  if (name === 'april' || name === 'june') return followsLink(before) || !/[a-z]/.test(before) || /^[-']/.test(after);
  return capitalised && followsLink(before) && !precedesCause(after);
}

/** "Until Nov." is a month, but "by Jan" and "in Mar del Plata" are not. */
export function isShortMonth({ month }: Groups, { before, after, beforeCapital }: Match): boolean {
  return !couldBeVerb(month) && followsFirmPreposition(before) && !beforeCapital && !/^(?:'| del? )/.test(after);
}

/** Rules out "they march 20 miles" and "you may first". */
export function isMonthAndDay({ month, day = '', year }: Groups, { before, after }: Match): boolean {
  if (year || followsDayWord(before) || !couldBeVerb(month)) return true;
  return !isQuantity(after) && !/^[a-z]/.test(day);
}

/** Rules out "version 2 may fail". */
export function isDayAndMonth({ month, year, weekday }: Groups, { before, after }: Match): boolean {
  if (!couldBeVerb(month) || year || weekday || !/^ (?!(?:and|at|in|when|to|an?|as|was|is) )[a-z]/.test(after))
    return true;
  return followsDayWord(before) && !precedesVerb(after);
}

/** Rules out "will march next year". */
export function isMonthOfYear({ month, shift }: Groups, { before }: Match): boolean {
  return !(shift && couldBeVerb(month) && followsVerbOpener(before));
}

/** Rules out "this may hurt" and "his last march". */
export function isPointedMonth({ month, pointer }: Groups, { before, after }: Match): boolean {
  const readsOn = /^,? (?!(?:and|in|at|when|with|after|the|we)\b)[a-z]/.test(after);
  return !followsDeterminer(before) && !(pointer === 'this' && couldBeVerb(month) && readsOn);
}
