import { DAY_DIGITS } from '../calendar/grammar.ts';
import type { DateStyle } from '../calendar/index.ts';
import { MONTH } from '../calendar/names.ts';

type Signs = Record<DateStyle, RegExp>;

const DATES: Signs = {
  'day-first': new RegExp(`\\b${DAY_DIGITS} (?:of )?(?!may (?:be|have|not)\\b)${MONTH}\\b`, 'gi'),
  'month-first': new RegExp(`\\b${MONTH} ${DAY_DIGITS}\\b`, 'gi'),
};
const OUR = '(?:col|fav|hon|lab|neighb|behavi|harb|hum|rum|flav|arm|endeav)';
const ISE =
  '(?:organ|recogn|real|apolog|critic|author|priorit|special|optim|minim|maxim|custom|util|stabil|final|legal)';
/** Spellings that only one side of the Atlantic uses. */
const SPELLINGS: Signs = {
  'day-first': new RegExp(
    `\\b(?:${OUR}our|(?:cent|theat|met|kilomet|lit)re|(?:defe|offe|lice)nce|programmes?\\b|${ISE}is(?:e|ing|ation)|analys(?:ed|ing)|(?:trave|cance|labe)ll|whilst|mum\\b|per cent\\b)`,
    'gi',
  ),
  'month-first': new RegExp(
    `\\b(?:${OUR}or(?:s|ed|ite|able|hood|ing)?|(?:cent|theat|kilomet|lit)ers?|(?:defe|offe)nses?|(?:trave|cance|labe)l(?:ed|ing|ers?)|analyz(?:e|ed|ing)|gotten|moms?|gray|skeptic\\w*)\\b`,
    'gi',
  ),
};
/** Habits that each side only prefers, so one alone shows little. */
const HABITS: Signs = {
  'day-first': /£|\b(?:Mrs?|Ms|Dr) [A-Z]|\b(?:towards|amongst|learnt)\b/g,
  'month-first': new RegExp(
    `\\b(?:(?:Mrs?|Ms|Dr|Sen|Rep|Gov)\\. [A-Z]|U\\.S\\.|${ISE}iz|(?:percent|programs?|toward)\\b|(?:said|announced|reported) [A-Z][a-z]+day)`,
    'g',
  ),
};

/** A date such as 25/03/2019, which can be read only one way. */
const PAST_TWELVE = '(?:1[3-9]|2\\d|3[01])';
const UP_TO_TWELVE = '(?:0?[1-9]|1[0-2])';
const FIGURES: Signs = {
  'day-first': new RegExp(`(?<![\\d/-])${PAST_TWELVE}([/-])${UP_TO_TWELVE}\\1(?:19|20)?\\d\\d\\b`, 'g'),
  'month-first': new RegExp(`(?<![\\d/-])${UP_TO_TWELVE}([/-])${PAST_TWELVE}\\1(?:19|20)?\\d\\d\\b`, 'g'),
};
/** What a text is about says least, as anyone may write of another country. */
const SUBJECTS: Signs = {
  'day-first': /[€₹]|\b(?:AU?|NZ|US|S|HK)\$|\b(?:Rs\.? ?\d|(?:BST|CET|AEST)\b|NHS\b|MPs?\b|postcode|petrol\b)/g,
  'month-first':
    /(?<![A-Z])\$\d|°F|\b(?:[ECMP][SD]T\b|[ap]\.m\. [ECP]T\b|(?:zip|ZIP) code|gallons?\b|sheriff|Congress\b|Medica(?:re|id)\b|IRS\b)|[a-z], (?:Calif|Fla|Mass|Mich|Ill|Pa|Va|N\.[CJY]|D\.C)\.|, [A-Z]{2} \d{5}\b/g,
};

/** What a web page says of where it is from. */
export interface Origin {
  /** The styles that its address and declared languages point to. */
  styles(): DateStyle[];
  language: string | null;
}

/** How the writer gives dates, by the best evidence that leans either way. `surroundings` is a byline, say. */
export function findDateStyle(text: string, surroundings = '', origin?: Origin): DateStyle {
  const lead =
    leadOf(text, DATES) ||
    leadOf(surroundings, DATES) ||
    leadOf(`${text}\n${surroundings}`, FIGURES) ||
    Math.trunc(leadOf(text, SPELLINGS) + leadOf(text, HABITS) / 2) ||
    origin?.styles().reduce((sum, style) => sum + (style === 'day-first' ? 1 : -1), 0) ||
    leadOf(text, HABITS) + leadOf(text, SUBJECTS) ||
    // It is most software's default, so it comes last.
    -Number(/^en[-_]us$/i.test(origin?.language ?? ''));
  return lead < 0 ? 'month-first' : 'day-first';
}

/** How many more signs there are of day-first than of month-first. */
function leadOf(text: string, signs: Signs): number {
  const count = (style: DateStyle): number => text.match(signs[style])?.length ?? 0;
  return count('day-first') - count('month-first');
}
