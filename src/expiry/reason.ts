import { type DateStyle, formatDate, isDay } from '../calendar/index.ts';
import type { Orientation } from '../lifetime/classes.ts';
import type { Written } from '../page/types.ts';
import type { Verdict } from './types.ts';
import type { Evidence } from './verdict.ts';

const PACES = [
  [1, 'within a day'],
  [10, 'within days'],
  [42, 'within weeks'],
  [365, 'within a year'],
] as const;

function claim(lifespan: number, orientation: Orientation): string {
  const pace = PACES.find(([days]) => lifespan <= days)?.[1] ?? 'within a few years';
  return orientation === 'future'
    ? `Plans and forecasts like this are usually settled ${pace}`
    : `Statements like this usually change ${pace}`;
}

function origin({ date, source, basis }: Written, style: DateStyle): string {
  const when = `${isDay(date) ? 'on' : 'in'} ${formatDate(date, style)}`;
  if (basis === 'bound') return `this one was written ${when} or earlier`;
  switch (source) {
    case 'as-of':
      return `this one dates itself to ${formatDate(date, style)}`;
    case 'history':
      return `this one was added ${when}`;
    case 'post':
      return `this one was posted ${when}`;
    case 'user':
      return `you dated this text to ${formatDate(date, style)}`;
    default:
      return `this one was published ${when}`;
  }
}

/** One plain sentence that names the evidence for a verdict. */
export function explain(evidence: Evidence, verdict: Verdict, orientation: Orientation, style: DateStyle): string {
  const { deadline, written, citedOn, lifetime, lifespan } = evidence;
  if (deadline) {
    return `It looks ahead to ${deadline.label}, which ${verdict === 'expired' ? 'has passed' : 'has not yet passed'}.`;
  }
  if (lifespan === null) {
    return lifetime.none > lifetime.lasting ? 'It makes no claim that could expire.' : 'It is not expected to change.';
  }
  const opening = claim(lifespan, orientation);
  if (written && verdict !== 'undated') return `${opening}, and ${origin(written, style)}.`;
  if (citedOn) return `${opening}, and this one cites a source from ${formatDate(citedOn, style)}.`;
  return `${opening}, but the age of this one is unknown.`;
}
