// Sets the candidates against each other and picks a date for each role.
import { addDays, type DateStyle, daysBetween, type PartialDate } from '../../calendar/index.ts';
import { type DateCandidate, latestReading, type Role } from './candidate.ts';
import { inOrder } from './shown/figure-order.ts';

/** The least support with which a date is believed. */
const ENOUGH = 2;

function agree(a: PartialDate, b: PartialDate): boolean {
  return a.length === 10 && b.length === 10 ? Math.abs(daysBetween(a, b)) <= 1 : a.startsWith(b) || b.startsWith(a);
}

/** Settles what one candidate leaves open by the others: the order of its figures, its day and its role. */
export function crossCheck(candidates: DateCandidate[], pageOrder: () => DateStyle | null): DateCandidate[] {
  const settled = candidates.map((candidate) => inOrder(settleByAgreement(candidate, candidates), pageOrder));
  const local = settled.map((candidate) => toLocalDay(candidate, settled));
  return local.map((candidate) => (candidate.role ? candidate : { ...candidate, role: inferRole(candidate, local) }));
}

function settleByAgreement(candidate: DateCandidate, all: DateCandidate[]): DateCandidate {
  const { readings } = candidate;
  if (readings.length === 1) return candidate;
  const plain = all.filter((other) => other.readings.length === 1);
  const [backed, alsoBacked] = readings.filter((day) => plain.some((other) => agree(day, other.readings[0])));
  return backed && !alsoBacked ? { ...candidate, readings: [backed] } : candidate;
}

/** A moment in UTC moves to the next or previous day if a local date says so and some time zone allows it. */
function toLocalDay(candidate: DateCandidate, all: DateCandidate[]): DateCandidate {
  const { utcHour, role, readings } = candidate;
  if (utcHour === undefined || readings[0].length < 10) return candidate;
  const days = [readings[0], addDays(readings[0], utcHour < 10 ? -1 : 1)];
  const witnesses = all.filter(
    (other) => other.utcHour === undefined && (other.role ?? role) === role && days.includes(other.readings[0]),
  );
  // A plain day in metadata is often just the UTC moment cut short, so what readers see comes first.
  const witness =
    witnesses.find(({ source }) => source === 'byline') ?? witnesses.find((other) => other.readings[0] !== readings[0]);
  return witness ? { ...candidate, readings: [witness.readings[0]] } : candidate;
}

/** A bare date is the published one, unless the metadata knows it only as the modified one. */
function inferRole({ readings: [date] }: DateCandidate, all: DateCandidate[]): Role {
  const published = all.filter(({ role }) => role === 'published').map(({ readings }) => readings[0]);
  const isModified = all.some(({ role, readings }) => role === 'modified' && readings[0] === date);
  return isModified && published.length && !published.includes(date) ? 'modified' : 'published';
}

/** The candidate whose date has the most support, counting the best from each source. */
export function pickBest(candidates: DateCandidate[]): DateCandidate | null {
  let best: DateCandidate | null = null;
  let bestSupport = 0;
  for (const candidate of candidates.toSorted((a, b) => b.weight - a.weight)) {
    const bySource = new Map<string, number>();
    for (const { readings, source, weight } of candidates) {
      if (!candidate.readings[0].startsWith(readings[0])) continue;
      bySource.set(source, Math.max(weight, bySource.get(source) ?? 0));
    }
    const support = [...bySource.values()].reduce((sum, weight) => sum + weight, 0);
    if (support >= ENOUGH && support > bestSupport) [best, bestSupport] = [candidate, support];
  }
  return best;
}

/** Of several updates, only the latest bounds the text. */
export function pickLatest(candidates: DateCandidate[]): PartialDate | undefined {
  const believed = candidates.filter(({ weight }) => weight >= ENOUGH);
  return believed.map(latestReading).sort().at(-1);
}
