// A plan whose outcome the article goes on to report is history.
import type { Page } from '../page/types.ts';
import type { Span } from '../text/span.ts';
import { topicWords } from './topic.ts';

const ENDED = 'cancell?ed|abandoned|scrapped|shelved|dropped|withdrawn|rejected|called off|fell through';
const DONE =
  '(?:re)?opened|completed|finished|inaugurated|built|took place|went ahead|entered service|came into (?:service|force|effect)';
/** These are the outcome only of a plan to do the same. */
const DONE_AS_PLANNED =
  'launched|released|published|delivered|held|premiered|closed|demolished|retired|started|commenced|began';
const MOVED = 'postponed|delayed|rescheduled|pushed back|put back';
const OUTCOME = new RegExp(`\\b(?:(${ENDED})|(${MOVED})|(${DONE_AS_PLANNED})|${DONE})\\b`, 'gi');
/** The words before a verb that make it no report of an event. */
const UNREAL =
  /\b(?:not|never|yet|if|unless|once|when|will|would|could|may|might|should|be|is|are|remains?|being|newly|recently|the|an?)\b(?: \w+ly| been)? $|n't (?:been )?$/i;
const OBJECT =
  /^ (?!(?:in|on|at|by|to|for|with|after|as|and|but|until|ahead|late|early|\w+ (?:\w+s )?(?:late|later))\b)[^,.;]{0,60}/;
/** A subject that can only be the plan just told of. */
const SAME_PLAN =
  /(?:^|, |\bbut |\band )(?:it|they|this|(?:the|these|this) (?:plans?|project|scheme|proposal|works?|opening|launch|date))?(?: ?(?:was|were|has been|had been|eventually|finally|later|actually|subsequently|instead|then|however))* ?$/i;
const LEAD_IN = /^.*(?:[,;] |\bbut )(?=\w)/;
const HELPERS = new Set(['eventually', 'finally', 'later', 'actually', 'subsequently', 'officially', 'first']);
const YEARS = /\b(?:19|20)\d\d\b/g;
/** In sentences: how far a pronoun reaches, and how far an outcome is looked for. */
const NEAR = 2;
const REACH = 300;
/** A plan can come off this many years early. */
const EARLY_YEARS = 1;

const lastYearIn = (text: string): number => Math.max(0, ...(text.match(YEARS) ?? []).map(Number));

/** "Launched" answers to "will launch", and "began" to "will start". */
function isPlanned(verb: string, { text }: Plan): boolean {
  if (/^(?:beg|sta|com)/i.test(verb)) return /\b(?:begin|start|commenc)/i.test(text);
  return text.toLowerCase().includes(verb.toLowerCase().slice(0, 4));
}

interface Plan {
  text: string;
  subject: string[];
  words: string[];
  year: number;
}

function reportsOutcome(text: string, plan: Plan, isNear: boolean, needsYear: boolean): boolean {
  const year = lastYearIn(text);
  if (year ? year < plan.year - EARLY_YEARS : needsYear || !isNear) return false;
  // With no year to go by, a far sentence may tell of an earlier event.
  if (!plan.year && !isNear) return false;
  for (const { 1: isEnded, 2: isMoved, 3: asPlanned, 0: verb, index } of text.matchAll(OUTCOME)) {
    const before = text.slice(0, index);
    if (UNREAL.test(before) || (asPlanned && !isPlanned(asPlanned, plan))) continue;
    if (isMoved && year <= plan.year) continue;
    // "The firm opened a shop" says nothing of the firm's other plans.
    const object = topicWords(OBJECT.exec(text.slice(index + verb.length))?.[0] ?? '');
    const isOurs = object.some((word) => plan.words.includes(word) && !plan.subject.includes(word));
    if (object.length > 0 && !isOurs) continue;
    if (isNear && SAME_PLAN.test(before.replace(/^(?:in|on|by) [\w ]*\d{4},? /i, ''))) return true;
    const subject = topicWords(before.replace(LEAD_IN, '')).filter((word) => !HELPERS.has(word));
    const isNamed = subject.some((word) => (isEnded ? plan.words : plan.subject).includes(word));
    if (isNamed && subject.every((word) => plan.words.includes(word))) return true;
  }
  return false;
}

/** `claim` is the plan's words in the sentence at `index`. */
export function hasOutcome({ sentences, kind }: Page, index: number, claim: Span): boolean {
  const own = sentences[index];
  if (!own || kind === 'thread') return false;
  const { text, block } = own;
  // The sentence may itself go on: "… was due in 2015, but was cancelled".
  const turn = text.slice(claim.end).search(/[,;] (?:but|although|however)\b| but /);
  const planned = turn < 0 ? text : text.slice(0, claim.end + turn);
  const plan = {
    text: planned,
    subject: topicWords(text.slice(0, claim.start)),
    words: topicWords(planned),
    year: lastYearIn(planned),
  };
  // A news story tells what went before after what is planned, so there only a later date shows an outcome.
  const needsYear = kind !== 'wiki';
  if (needsYear && !plan.year) return false;
  const floor = needsYear ? { ...plan, year: plan.year + EARLY_YEARS } : plan;
  if (turn >= 0 && reportsOutcome(text.slice(planned.length), floor, true, needsYear)) return true;
  return sentences
    .slice(index + 1, index + 1 + REACH)
    .some((later, step) => reportsOutcome(later.text, floor, step < NEAR && later.block === block, needsYear));
}
