import { fold, NUMBER, readNumber } from '../../time/words.ts';
import { type Kind, YEAR } from './kind.ts';

const NUMBERS = new RegExp(`(?<![\\w.])${NUMBER}(?!\\w)`, 'g');
/** Only a count of years can be brought up to date. */
const OTHER_UNIT = /\b(?:minute|hour|day|week|month|season|term|decade|centur|generation)|\b(?:half|dozen)\b/;
const ROUGH = /\b(?:over|more than|nearly|almost|under|less than)\b|\+/;
const IS_AGE = /\b(?:old|aged?)\b|^\d+$/;
const OLDEST = 1500;

/** An age, or a length of time counted up to the day of writing: Lee, "54"; has run it for "ten years". */
export const age: Kind = {
  label: 'Age',
  plural: 'ages',
  noun: 'An age or length of time',
  fate: 'usually change',
  weight: { main: 0.7, aside: 0.6 },
  dueAfter: YEAR,
  note({ words, elapsed }) {
    const folded = fold(words);
    const [number, another] = folded.match(NUMBERS) ?? [];
    if (!number || another || !elapsed || elapsed.years < 1 || OTHER_UNIT.test(folded)) return null;
    const then = readNumber(number);
    if (then > OLDEST || !Number.isInteger(then)) return null;
    const now = elapsed.isLeast
      ? `at least ${then + Math.floor(elapsed.years)}`
      : `about ${then + Math.round(elapsed.years)}`;
    const was = ROUGH.test(folded) ? `About ${then}` : then;
    return IS_AGE.test(folded) ? `${was} then, ${now} now.` : `${was} years then, ${now} now if it has gone on.`;
  },
};
