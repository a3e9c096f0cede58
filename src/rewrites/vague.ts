// Words that depend on the day of reading but name no date: "recently", "the past three years", "today" as nowadays.
import { formatDate } from '../calendar/index.ts';
import { describePeriod } from '../time/periods.ts';
import type { Proposal, Setting, Spot } from './spot.ts';

const WHY = 'It depends on when it is read, but names no date.';
const RUN_OF_TIME = /^the (?:past|last|next|coming) (?<length>.+)$/;
/** "The last year of his life" counts from the life. */
const OWN_END = /^ (?:of|before|after)\b/;

function optionsFor({ words, before, after, mention, period }: Spot, { anchor, dateStyle }: Setting): string[] | null {
  const month = anchor && formatDate(anchor.slice(0, 7));
  const year = anchor?.slice(0, 4);
  if (/^(?:today|nowadays|these days)$/.test(words)) {
    const isLed = /\b(?:of|to|from|until|by|for) $/.test(before) || after.startsWith("'s");
    return year ? [isLed ? year : `in ${year}`] : [];
  }
  if (/^(?:recently|lately|soon)$/.test(words) || words.endsWith(' ago')) return [];
  const length = RUN_OF_TIME.exec(words)?.groups?.length;
  if (!length || OWN_END.test(after)) return null;
  const isAhead = /^the (?:next|coming) /.test(words);
  // In a story, "the next two days" follow its last event.
  if (isAhead ? mention.tense === 'past' : /\bhad\b/.test(before)) return null;
  if (!month || /^(?:few|several|couple)/.test(length)) return [];
  const toEnd = period && period.grain !== 'week' ? [`the ${length} to ${describePeriod(period, dateStyle)}`] : [];
  return isAhead ? [`the ${length} from ${month}`, ...toEnd] : [`the ${length} to ${month}`];
}

export function proposeVague(spot: Spot, setting: Setting): Proposal | null {
  const options = optionsFor(spot, setting);
  const why = spot.words === 'today' ? 'It may mean “nowadays”.' : WHY;
  return options && { start: spot.mention.core.start, end: spot.end, options, why };
}
