import { dayThenMonth, monthThenDay } from '../calendar/grammar.ts';
import type { DateStyle } from '../calendar/index.ts';

const DATES = {
  'day-first': new RegExp(`\\b${dayThenMonth(' ')}`, 'gi'),
  'month-first': new RegExp(`\\b${monthThenDay(' ')}\\b`, 'gi'),
};
const SPELLINGS = {
  'day-first':
    /\b(?:(?:col|fav|hon|lab|neighb|behavi|harb)our|centre|theatre|defence|programmes?\b|(?:organ|recogn|real)is[aei]|travell)/gi,
  'month-first':
    /\b(?:(?:col|fav|hon|lab|neighb|behavi|harb)or(?:s|ed|ite|hood)?|centers?|theaters?|defense|traveled)\b/gi,
};

/** How the writer gives dates: by those in the text, then those around it (a byline, say), then the spelling. */
export function findDateStyle(text: string, surroundings = ''): DateStyle {
  return vote(text, DATES) ?? vote(surroundings, DATES) ?? vote(text, SPELLINGS) ?? 'day-first';
}

function vote(text: string, patterns: Record<DateStyle, RegExp>): DateStyle | null {
  const count = (style: DateStyle): number => text.match(patterns[style])?.length ?? 0;
  const lead = count('day-first') - count('month-first');
  if (lead === 0) return null;
  return lead > 0 ? 'day-first' : 'month-first';
}
