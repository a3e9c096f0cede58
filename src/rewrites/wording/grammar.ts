// Chooses the words that lead into a calendar date, from the part that the relative date plays in its clause.
import { isBare } from '../../time/mention.ts';
import type { Period } from '../../time/periods.ts';
import { followsDeterminer } from '../../time/rules/rule.ts';
import { isForward } from '../../time/tense.ts';
import { findVerbs } from '../../time/verbs.ts';
import { anyOf, contains, DAY_PART, endsWith, SPEECH, startsWith } from '../../time/words.ts';
import { isShort, type Spot } from '../spot.ts';

/** A word's part: "closed [last year]", "since [last year]", "[last year] was dry", or none that is certain. */
type Part = 'adverb' | 'object' | 'subject' | 'unclear' | 'likely-adverb';

const followsTimePreposition = endsWith(
  '(?:since|until|till|through|by|before|after) at least|since|until|till|til|of|before|after|throughout|during|between|versus|vs\\.?|beyond|unlike|as (?:early|soon|late|recently) as',
);
/** These may belong to the date, or be left over from the verb: "due for next year", "what I am grateful for this year". */
const followsTwoWayPreposition = endsWith('for|to|with|from|by|through|into');
const followsOwner = endsWith(
  anyOf(`(?:compared?|comparison|line|par|contrast|beginning|starting|along)_with (?:compared?|prior|up|back|relative|similar)_to
    (?:(?:re)?scheduled|planned|slated|set|due|forecasts?|outlook|targets?|budget|plans?|guidance|expected|called)_for
    (?:postponed|delayed|moved|pushed|extended|adjourned)_to`),
);
const leavesGap = contains('what|which|who|whom|that|[a-z]+ (?:i|we|you|he|she|they)');
const followsPhrasalVerb = endsWith(
  '(?:went|gone|fell|falling|broke|got|came|pushed|passed|sailed) through|(?:stopped|came|went|dropped|drove|walked|passed|get|got) by|forward to',
);
const followsParticle = endsWith(
  'on|in|at|over|about|around|like|past|all|exactly|as|just|only|sometime|starting|beginning|effective|come',
);
const followsVerbParticle = endsWith(
  anyOf(
    '(?:took|takes?|taken|taking|handed|pulled|turned)_over (?:sworn|kicks?|kicked|moved|turned|called|came|voted|weighed|stepped|brought|went)_in',
  ),
);
const followsObjectVerb = endsWith(
  anyOf(`spen[dt]s? spending makes? call(?:ed|s)? remember(?:s|ed)? marks? marked enjoy(?:ed)? loved? happy dated? is_so
    declared? including except had have take took taking`),
);
/** Talks "end this year" in it, but people who "end this year" with a toast end the year itself. */
const followsOwnEnding = endsWith(
  '(?:i|we) (?:[a-z]+ ){0,3}(?:end|start|begin|began|finish|close)(?:ed|d|ing)?(?: out| off)?',
);
const followsBe = endsWith("(?:is|was|be|it's|been)(?: already| still| now| only| almost| nearly| finally)?");
const opensClause = endsWith(
  `[^a-z]|[a-z]*[,:;]|that|and|but|because|so|if|well|then|now|yes|overall|think|thought|hope|${SPEECH}`,
);
const precedesVerb = startsWith(
  `(?:also |already |still )?${anyOf(`was wasn't is isn't will would could should may might has had saw sees marks marked brings brought proved looks
    promises seems felt started began ended turned went`)}`,
);
/** What can follow an adverb. Before any other word, a weekday may be describing a noun: "end Saturday publication". */
const precedesFunctionWord = startsWith(
  anyOf(`an? the not that this these those to and but or nor so as at in on of for from by with without after before when while
    where whether why how what who because if though although until over under about against amid during following into near
    outside via through across along alongside ahead despite since than he she it they we i you his her its their our my there
    was were is are will would has have had said says [a-z]+ed (?!rally|family|assembly|supply|daily|weekly)[a-z]+ly [a-z]{3,}ing`),
);
const followsClauseVerb = endsWith(
  'see|know|knew|guess|believe|feel|suppose|reckon|means?|hopefully|maybe|perhaps|although|though|while|when|anyway',
);
const followsReport = endsWith('[a-z]+ed|told');
/** "On a cold Wednesday" and "a busy Friday", unlike "in a statement Friday". */
const followsAdjective = endsWith(
  `(?:on (?:an?|the|this|that)|one|(?:what|such) an?)(?: [a-z-]+,?){1,2}|[a-z]+(?:ful|ous)|${anyOf(
    'another good great nice bad busy lazy long quiet fun lovely rainy sunny typical usual interesting boring exciting',
  )}`,
);
const hasDayPart = contains(DAY_PART);
const followsSpeech = endsWith(`${SPEECH}|ruled|showed|acknowledged|argued`);

export function precedesContentWord(after: string): boolean {
  return /^ [a-z]/.test(after) && !precedesFunctionWord(after);
}

/** Whether the words open their clause and a verb, or a word that may be one, comes straight after. */
function openingPart({ before, after, text, end, mention }: Spot): Part | null {
  if (!/(?:^|\()$/.test(before) && !opensClause(before) && !followsClauseVerb(before)) return null;
  // In "cuts announced [last month] will hurt", the subject came before.
  if (precedesVerb(after))
    return followsReport(before) || (mention.reference.kind === 'shift' && mention.reference.counted)
      ? 'unclear'
      : 'subject';
  const mayBeVerb =
    findVerbs(after)[0]?.start === 1 ||
    /^ [a-z]+s (?!(?:are|were|have|had|will|of|in|[a-z]+ed) )/.test(text.slice(end, end + 40));
  return /^(?:and |but |so )?$|\($/.test(before) && mayBeVerb ? 'unclear' : null;
}

function isAttributive(spot: Spot): boolean {
  const { mention, words, before, after } = spot;
  if (isBare(mention.reference) && followsAdjective(before)) return true;
  const mayDescribe = isBare(mention.reference) || words === 'today';
  return mayDescribe && precedesContentWord(after) && !followsSpeech(before) && /[a-z] $/.test(before);
}

function followsOwnPreposition({ before, words }: Spot, { grain }: Period): boolean {
  if (grain === 'weekend') return /\b(?:on|at|over) $/.test(before);
  // The "in" of "in March last year" is the date's own, unlike that of "voted in last year".
  return grain === 'day' ? /\bon $/.test(before) : /\bin $/.test(before) && !/^(?:this|last|next) | ago$/.test(words);
}

function partOf(spot: Spot, period: Period): Part {
  const { before, after, clause, modifier, words } = spot;
  if (followsDeterminer(before) || followsObjectVerb(before) || followsOwnEnding(before) || followsPhrasalVerb(before))
    return 'unclear';
  // "Will be hard to top [last year]" can't be saying when.
  if (words.startsWith('last ') && /\bto [a-z]+ $/.test(before) && isForward(clause.tense)) return 'unclear';
  // "At the weekend rally" has a preposition, but it is the rally's.
  if (words.startsWith('the ') && period.grain === 'weekend' && precedesContentWord(after)) return 'unclear';
  if (followsOwnPreposition(spot, period) || followsTimePreposition(before) || followsOwner(before)) return 'object';
  if (followsTwoWayPreposition(before)) {
    const followsVerb = !clause.fronted && clause.gap.trim().replace(/^to /, '').split(' ').length <= 2;
    const isSpare = /\b(?:for|to|with|into|from) $/.test(before) && !modifier;
    if (!isSpare) return 'object';
    if (followsVerb && leavesGap(before.slice(-60)) && words !== 'the weekend') return 'likely-adverb';
    return precedesContentWord(after) || (followsVerb && !/(?:from|into) $/.test(before)) ? 'unclear' : 'object';
  }
  const opening = openingPart(spot);
  if (opening) return opening;
  // "Led the weekend" has an object, where "led this weekend" has a date.
  if (words === 'the weekend') return 'unclear';
  if (followsVerbParticle(before)) return 'adverb';
  // In "it was fun :D Friday was too", nothing shows where the clause starts.
  const mayBeSubject = period.grain === 'day' && !words.includes(' ') && precedesVerb(after) && !followsReport(before);
  if (followsParticle(before) || followsBe(before) || mayBeSubject) return 'unclear';
  if (!isAttributive(spot)) return 'adverb';
  return words === 'today' ? 'likely-adverb' : 'unclear';
}

/** What goes before the date, and whether the result is sure to be grammatical. */
export function leadIn(spot: Spot, period: Period): { lead: string; isSure: boolean } {
  const { modifier, before } = spot;
  const preposition = period.grain === 'day' || period.grain === 'weekend' ? 'on ' : 'in ';
  const part = partOf(spot, period);
  if (modifier.endsWith(' of ')) return { lead: modifier, isSure: !isShort(period) && part !== 'adverb' };
  if (/ (?:on|in) $/.test(modifier)) return { lead: modifier.slice(0, -3) + preposition, isSure: part === 'adverb' };
  const own = part === 'adverb' || part === 'likely-adverb' ? preposition : '';
  // "Friday began as a payroll app" and "6 March 2019 was a long day" are no sentences to leave unread.
  const isSure = part === 'adverb' || part === 'object' || (part === 'subject' && !isShort(period));
  if (/^(?!earl|late|mid)./.test(modifier)) return { lead: 'around ', isSure };
  // "In late 2018", but "later in 2018" and "late on 8 March 2019".
  const isAdjective = /^(?:early|mid|late)[ -]$/.test(modifier) && !isShort(period) && !/^Q\d$/.test(period.grain);
  if (!modifier || isAdjective) return { lead: own + modifier, isSure };
  // "Earlier in the week of 4 March" would ask: earlier than what?
  if ((period.grain === 'week' || hasDayPart(spot.words)) && /^(?:earlier|later) $/.test(modifier))
    return { lead: own, isSure };
  return {
    lead: modifier + preposition,
    isSure: isSure && (part === 'adverb' || /\b(?:until|till|by) $/.test(before)),
  };
}
