// Proposes a calendar date for a relative one, with every reading that it could have.
import { daysBetween, firstDay, type PartialDate } from '../calendar/index.ts';
import type { Span } from '../text/span.ts';
import { isBare } from '../time/mention.ts';
import { type Period, yearOf } from '../time/periods.ts';
import { isShifted, LARGER_DATE } from './doubts/larger-date.ts';
import { doubtMeaning, ROUGH } from './doubts/meaning.ts';
import { type Alternative, otherReading } from './doubts/readings.ts';
import { storyReading } from './doubts/story.ts';
import { chanceOfDate, EVEN, SURE } from './sense.ts';
import { IN_REPLY, type Proposal, placeAlone, type Setting, type Spot, UNDATED } from './spot.ts';
import { asNowadays } from './vague.ts';
import { DAY_PART_WORD, isPossessive, monthHolding, phraseFor } from './wording/dates.ts';
import { precedesContentWord } from './wording/grammar.ts';
import { fitTense } from './wording/tense.ts';

/** The further off a bare month is, the likelier it is to belong to some other year. */
const MAX_DAYS_OFF = 240;
const FAR_OFF = 'It may be in another year.';
const REDATED = 'Guides, advice and sales pages often get a new date while their text stays the same.';
const REPEAT = 'The sentence gives this date already.';
const RANGE_AGO = /(?: or | to |\d-\d).* ago$/;

/** The sentence's other dates: all of them, and those that have a year or are about to be given one. */
export interface Neighbours {
  all: readonly Spot[];
  dated: readonly Spot[];
}

function likeliest({ mention, period }: Spot, anchor: PartialDate): Period | null {
  return mention.base === undefined ? period : placeAlone(mention, anchor);
}

function alternatives(
  spot: Spot,
  period: Period,
  anchor: PartialDate,
  setting: Setting,
  earlier: readonly Spot[],
): Alternative[] {
  const { mention } = spot;
  const rivals = setting.rivals().map(({ anchor: rival, why }) => ({ period: placeAlone(mention, rival), why }));
  const isFar = isBare(mention.reference) && Math.abs(daysBetween(firstDay(anchor), period.first)) > MAX_DAYS_OFF;
  return [
    ...rivals.filter((rival) => rival.period?.value !== period.value),
    anchor.length === 10 ? otherReading(spot, period, anchor, setting) : null,
    isBare(mention.reference) ? storyReading(spot, period, [...setting.leadUp(), ...earlier], anchor) : null,
    isFar ? { period: placeAlone({ ...mention, direction: 'nearest' }, anchor), why: FAR_OFF } : null,
  ].filter((alternative) => alternative !== null);
}

/** "Two weeks ago" may be out by a few days, so it gives only a month, and the month of writing says too little. */
function asStated({ mention: { reference } }: Spot, period: Period, anchor: PartialDate): Period | null {
  if (reference.kind !== 'shift' || !reference.counted || period.grain !== 'week') return period;
  const month = monthHolding(period);
  return month && month.last < anchor ? month : null;
}

/** In month-first style the year stands between commas. */
function closeYear(words: string, rest: string): string {
  const closed = words.replace(/(?<=\d(?:st|nd|rd|th)?, \d{4})(?= )/, ',');
  return /\d(?:st|nd|rd|th)?, \d{4}$/.test(closed) && /^ [a-z\d"$]/.test(rest) ? `${closed},` : closed;
}

/** A bare month that is far off is likelier to be the nearer one. */
function inOrder(spot: Spot, period: Period, others: readonly Alternative[]): Period[] {
  const periods = others.flatMap((other) => other.period ?? []);
  const isNearerFirst = others[0]?.why === FAR_OFF && spot.mention.tense !== 'past';
  return isNearerFirst ? [...periods, period] : [period, ...periods];
}

export function proposeDate(spot: Spot, setting: Setting, { all, dated }: Neighbours, room: Span): Proposal | null {
  const { anchor, dateStyle } = setting;
  const { start, mention, folded } = spot;
  const end =
    isPossessive(spot) && !(mention.reference.kind === 'named' && isBare(mention.reference)) ? spot.end + 2 : spot.end;
  const period = anchor && likeliest(spot, anchor);
  if (!anchor || !period) return { start, end, options: [], why: UNDATED };
  if (isShifted(spot)) return { start, end, options: [], why: LARGER_DATE };
  if (RANGE_AGO.test(spot.words)) return { start, end, options: [], why: ROUGH };

  const earlier = all.filter(({ end }) => end <= start);
  const others = alternatives(spot, period, anchor, setting, earlier);
  const stated = asStated(spot, period, anchor);
  const hasYear = ({ first }: Period): boolean =>
    dated.some((other) => other.period && yearOf(other.period.first) === yearOf(first));
  const phrases = inOrder(spot, stated ?? period, others).map((reading) =>
    phraseFor(spot, reading, dateStyle, hasYear(reading)),
  );
  const fit = fitTense(spot, period, anchor, room);
  const edit = typeof fit === 'string' ? { start, end, words: (date: string) => date } : fit;
  const isRepeat = [...earlier, ...dated].some((other) => other.period?.value === period.value);
  const why =
    doubtMeaning(spot, period, anchor, all) ??
    others[0]?.why ??
    (setting.mayBeReply ? IN_REPLY : null) ??
    (setting.mayBeRedated() ? REDATED : null) ??
    (stated ? null : ROUGH) ??
    (isRepeat ? REPEAT : null) ??
    (fit === 'unsure' ? 'The tense may need to change.' : null) ??
    (phrases[0]?.isSure ? null : 'The sentence may need recasting.');
  const options = phrases.map(({ words }) => closeYear(edit.words(words), folded.slice(edit.end)));
  if (typeof fit !== 'string') return { start: edit.start, end: edit.end, options, why };
  const possessive = spot.text.slice(spot.end, end);
  if (why === REPEAT && /^(?:day|week|month|year)$/.test(period.grain)) {
    options.unshift(`that ${DAY_PART_WORD.exec(spot.words)?.[0] ?? period.grain}${possessive}`);
  }
  if (spot.words === 'today' && why !== null && chanceOfDate(spot) < SURE) {
    // In "barns built today use steel", the word belongs to the subject.
    const isLikelier = chanceOfDate(spot) < EVEN || (mention.tense === 'past' && precedesContentWord(spot.after));
    options.splice(isLikelier ? 0 : options.length, 0, asNowadays(spot, anchor) + possessive);
  }
  return { start, end, options, why };
}
