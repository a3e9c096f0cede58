import { daysBetween, firstDay, isPartialDate, lastDay, type PartialDate } from '../calendar/index.ts';
import type { ResolvedTimes } from '../time/types.ts';
import { LIFE_EDGES } from './classes.ts';
import type { Features } from './page-context.ts';

const RECENT_DAYS = 10;
const FIRST_MODERN_YEAR = 1995;

/** Where a sentence's dates lie, seen from the day on which it was written. */
export function dateFeatures({ times, asOf, deadline }: ResolvedTimes, anchor: PartialDate | null): Features {
  const features: Features = {};
  if (asOf) features.asOf = 1;
  if (deadline) features[deadline.isFirm ? 'deadlineFirm' : 'deadline'] = 1;
  const years = times.flatMap(({ value }) => /^\d{4}/.exec(value) ?? []).map(Number);
  // With no date to count from, a sentence's own years are all that place it.
  if (!anchor && years.length > 0) features[Math.max(...years) >= FIRST_MODERN_YEAR ? 'modernYear' : 'oldYear'] = 1;
  if (!anchor) return features;

  const written = lastDay(anchor);
  if (deadline) {
    const days = daysBetween(written, deadline.endsOn);
    features[`deadline-${LIFE_EDGES.slice(2, 5).find((edge) => days <= edge) ?? 'later'}`] = 1;
  }
  for (const { value } of times) {
    const date = value.split('T')[0] ?? '';
    if (!isPartialDate(date)) continue;
    const age = daysBetween(lastDay(date), written);
    if (firstDay(date) > written) features.dateAhead = 1;
    else if (age <= RECENT_DAYS) features[date.length === 10 ? 'dayJustPast' : 'periodUnderWay'] = 1;
    else features[age > 365 ? 'dateLongPast' : 'datePast'] = 1;
  }
  return features;
}
