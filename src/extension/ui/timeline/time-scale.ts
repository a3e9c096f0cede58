// The timeline's axis. Most claims expire in a page's first weeks and today may be years on, so it is logarithmic,
// bent just enough to put the middle claim near the middle. For claims that are spread evenly it is straight.
import { addDays, type Day, daysBetween, firstDay, formatDate } from '../../../calendar/index.ts';

const MARGIN = 0.06;
const LABEL_GAP = 0.17;
const LAST_DAY = '9999-12-31';

export interface TimeScale {
  start: Day;
  end: Day;
  /** From 0 at the start to 1 at the end. */
  place(day: Day): number;
  dayAt(place: number): Day;
}

export function createTimeScale(expiries: readonly Day[], today: Day, written: Day | null): TimeScale {
  const sorted = expiries.toSorted();
  const days = [sorted[0] ?? today, sorted.at(-1) ?? today, today, written ?? today].sort();
  const [start = today, , , last = today] = days;
  // A claim is out of date on the day after its expiry, so the axis must reach that.
  const span = daysBetween(start, last) + 1;
  const middle = daysBetween(start, sorted[sorted.length >> 1] ?? today) + 1;
  const unit = Math.max(2, middle ** 2 / Math.max(1, span - 2 * middle));
  const length = Math.log1p(span / unit) * (1 + MARGIN);
  const longest = daysBetween(start, LAST_DAY);
  const dayAt = (place: number): Day =>
    addDays(start, Math.min(longest, Math.round(unit * Math.expm1(place * length))));
  const place = (day: Day): number => Math.min(1, Math.log1p(Math.max(0, daysBetween(start, day)) / unit) / length);
  return { start, end: dayAt(1), place, dayAt };
}

export interface Tick {
  place: number;
  label: string;
}

/** The start, then as many years and months as fit without their labels touching. */
export function ticksOf({ start, end, place, dayAt }: TimeScale): Tick[] {
  const month = (day: Day): string => formatDate(day.slice(0, 7)).slice(0, 3);
  const ticks: Tick[] = [{ place: 0, label: `${month(start)} ${start.slice(0, 4)}` }];
  const samples = Array.from({ length: 40 }, (_, step) => dayAt(step / 39));
  for (const precision of [4, 7]) {
    for (const sample of samples) {
      const day = firstDay(sample.slice(0, precision));
      const at = place(day);
      const fits = at > LABEL_GAP * 1.3 && at < 0.96 && ticks.every((tick) => Math.abs(tick.place - at) > LABEL_GAP);
      if (fits && day < end) ticks.push({ place: at, label: precision === 4 ? day.slice(0, 4) : month(day) });
    }
  }
  return ticks;
}

/** The nearest day in that direction on which a claim is newly out of date, or else today or the axis's end. */
export function nextStop(scale: TimeScale, expiries: readonly Day[], today: Day, from: Day, direction: 1 | -1): Day {
  const changes = expiries.filter((day) => day < scale.end).map((day) => addDays(day, 1));
  const stops = [scale.start, today, scale.end, ...changes].sort();
  return (direction > 0 ? stops.find((day) => day > from) : stops.findLast((day) => day < from)) ?? from;
}
