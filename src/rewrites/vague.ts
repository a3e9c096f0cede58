// Words that depend on the day of reading but name no date: "recently", "the past three years", "today" as nowadays.
import { formatDate, type PartialDate } from '../calendar/index.ts';
import { describePeriod } from '../time/periods.ts';
import type { Proposal, Setting, Spot } from './spot.ts';

const WHY = 'It depends on when it is read, but names no date.';
const RUN_OF_TIME = /^the (?:past|last|next|coming) (?<length>.+)$/;
/** "The last year of his life" counts from the life. */
const OWN_END = /^ (?:of|before|after)\b/;
const UNCOUNTED = /^(?:few|several|couple|[a-z]+s$)/;

export function asNowadays({ before, after }: Spot, anchor: PartialDate): string {
  const isLed = /\b(?:of|to|from|until|by|for) $/.test(before) || after.startsWith("'s");
  return `${isLed ? '' : 'in '}${anchor.slice(0, 4)}`;
}

function runOfTime({ words, before, after, mention, period }: Spot, { anchor, dateStyle }: Setting): string[] | null {
  const length = RUN_OF_TIME.exec(words)?.groups?.length;
  if (!length || OWN_END.test(after)) return null;
  const isAhead = /^the (?:next|coming) /.test(words);
  // In a story, "the next two days" follow its last event.
  if (isAhead ? mention.tense === 'past' : /\bhad\b/.test(before)) return null;
  if (!anchor || UNCOUNTED.test(length)) return [];
  const now = formatDate(/hour|day|week/.test(length) ? anchor : anchor.slice(0, 7), dateStyle);
  const toEnd = period && period.grain !== 'week' ? [`the ${length} to ${describePeriod(period, dateStyle)}`] : [];
  return isAhead ? [`the ${length} from ${now}`, ...toEnd] : [`the ${length} to ${now}`];
}

function optionsFor(spot: Spot, setting: Setting): string[] | null {
  const { words } = spot;
  if (/^(?:today|nowadays|these days)$/.test(words)) return setting.anchor ? [asNowadays(spot, setting.anchor)] : [];
  return /^(?:recently|lately|soon)$/.test(words) || words.endsWith(' ago') ? [] : runOfTime(spot, setting);
}

export function proposeVague(spot: Spot, setting: Setting): Proposal | null {
  const options = optionsFor(spot, setting);
  const why = spot.words === 'today' ? 'It may mean “nowadays”.' : WHY;
  return options && { start: spot.mention.core.start, end: spot.end, options, why };
}
