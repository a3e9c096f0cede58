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
/** Habits that each side only prefers, so one alone shows nothing. */
const HABITS: Signs = {
  'day-first': /£|\b(?:Mrs?|Ms|Dr) [A-Z]|\b(?:towards|amongst|learnt)\b/g,
  'month-first': new RegExp(
    `\\b(?:(?:Mrs?|Ms|Dr|Sen|Rep|Gov)\\. [A-Z]|U\\.S\\.|${ISE}iz|(?:percent|programs?|toward)\\b|(?:said|announced|reported) [A-Z][a-z]+day)`,
    'g',
  ),
};

/** How the writer gives dates: by those in the text, then those around it (a byline, say), then the spelling. */
export function findDateStyle(text: string, surroundings = ''): DateStyle {
  const byDates = leadOf(text, DATES) || leadOf(surroundings, DATES);
  const lead = byDates || Math.trunc(leadOf(text, SPELLINGS) + leadOf(text, HABITS) / 2);
  return lead < 0 ? 'month-first' : 'day-first';
}

/** How many more signs there are of day-first than of month-first. */
function leadOf(text: string, signs: Signs): number {
  const count = (style: DateStyle): number => text.match(signs[style])?.length ?? 0;
  return count('day-first') - count('month-first');
}
