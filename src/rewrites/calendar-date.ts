// Proposes a calendar date for a relative one, with every reading that it could have.
import { daysBetween, firstDay, type PartialDate } from '../calendar/index.ts';
import type { Span } from '../text/span.ts';
import { isBare } from '../time/mention.ts';
import { type Period, yearOf } from '../time/periods.ts';
import { doubtMeaning } from './doubts/meaning.ts';
import { type Alternative, otherReading } from './doubts/readings.ts';
import { storyReading } from './doubts/story.ts';
import { type Proposal, placeAlone, type Setting, type Spot, UNDATED } from './spot.ts';
import { isPossessive, monthHolding, phraseFor } from './wording/dates.ts';
import { fitTense } from './wording/tense.ts';

/** The further off a bare month is, the likelier it is to belong to some other year. */
const MAX_DAYS_OFF = 240;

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
    isFar
      ? { period: placeAlone({ ...mention, direction: 'nearest' }, anchor), why: 'It may be in another year.' }
      : null,
  ].filter((alternative) => alternative !== null);
}

/** "Two weeks ago" may be out by a few days, so it gives only a month. */
function asStated({ mention: { reference } }: Spot, period: Period): Period | null {
  return reference.kind === 'shift' && reference.counted && period.grain === 'week' ? monthHolding(period) : period;
}

/** In month-first style the year stands between commas. */
function closeYear(words: string, rest: string): string {
  const closed = words.replace(/(?<=\d(?:st|nd|rd|th)?, \d{4})(?= )/, ',');
  return /\d(?:st|nd|rd|th)?, \d{4}$/.test(closed) && /^ [a-z\d"$]/.test(rest) ? `${closed},` : closed;
}

export function proposeDate(spot: Spot, setting: Setting, { all, dated }: Neighbours, room: Span): Proposal | null {
  const { anchor, dateStyle } = setting;
  const { mention, folded } = spot;
  const end =
    isPossessive(spot) && !(mention.reference.kind === 'named' && isBare(mention.reference)) ? spot.end + 2 : spot.end;
  const period = anchor && likeliest(spot, anchor);
  if (!anchor || !period) return { start: spot.start, end, options: [], why: UNDATED };

  const earlier = all.filter(({ end }) => end <= spot.start);
  const others = alternatives(spot, period, anchor, setting, earlier);
  const stated = asStated(spot, period);
  const hasYear = ({ first }: Period): boolean =>
    dated.some((other) => other.period && yearOf(other.period.first) === yearOf(first));
  const phrases = [stated ?? period, ...others.flatMap((other) => other.period ?? [])].map((reading) =>
    phraseFor(spot, reading, dateStyle, hasYear(reading)),
  );
  const fit = fitTense(spot, period, anchor, room);
  const edit = typeof fit === 'string' ? { start: spot.start, end, words: (date: string) => date } : fit;
  const isRepeat = [...earlier, ...dated].some((other) => other.period?.value === period.value);
  const why =
    doubtMeaning(spot, period, anchor, all) ??
    others[0]?.why ??
    (stated ? null : 'It may be a rough figure.') ??
    (isRepeat ? 'The sentence gives this date already.' : null) ??
    (fit === 'unsure' ? 'The tense may need to change.' : null) ??
    (phrases[0]?.isSure ? null : 'The sentence may need recasting.');
  const options = phrases.map(({ words }) => closeYear(edit.words(words), folded.slice(edit.end)));
  if (isRepeat && typeof fit === 'string' && /^(?:day|week|month|year)$/.test(period.grain)) {
    options.unshift(`that ${period.grain}${spot.text.slice(spot.end, end)}`);
  }
  return { start: edit.start, end: edit.end, options, why };
}
