import type { DateStyle } from '../calendar/index.ts';

const MONTH =
  '(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|Sep(?:t|tember)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)';
const DAY = '[0-3]?\\d(?:st|nd|rd|th)?';
const DATES = {
  'day-first': new RegExp(`\\b${DAY} (?:of )?${MONTH}\\b`, 'gi'),
  'month-first': new RegExp(`\\b${MONTH}\\.? ${DAY}\\b`, 'gi'),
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
