import { type DateStyle, type Day, formatDate, isDay } from '../calendar/index.ts';
import { KINDS } from '../claims/kinds/index.ts';
import type { Found } from '../claims/pick.ts';
import type { Claim } from '../claims/types.ts';
import type { Lifetime } from '../lifetime/classes.ts';
import type { Written } from '../page/types.ts';
import { supportNote } from '../releases/support.ts';
import { joinWithAnd } from '../text/list.ts';
import type { Span } from '../text/span.ts';
import type { Evidence, Ruling } from './verdict.ts';

const PACES = [
  [1, 'within a day'],
  [10, 'within days'],
  [42, 'within weeks'],
  [365, 'within a year'],
  [1825, 'within a few years'],
] as const;

export interface Case extends Evidence, Ruling {
  text: string;
  lead: Found | null;
  claims: readonly Claim[];
  lifetime: Lifetime;
  today: Day;
  dateStyle: DateStyle;
}

const quote = (text: string, { start, end }: Span): string => `“${text.slice(start, end)}”`;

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

function whyLasting({ text, claims, lifetime }: Case): string {
  const due = claims.filter((claim) => claim.due).map((claim) => quote(text, claim));
  if (due.length > 0) return `Its main point probably holds, but check ${joinWithAnd(due)}.`;
  const isEmpty = claims.length === 0 && lifetime.none > lifetime.lasting;
  return isEmpty ? 'It makes no claim that could expire.' : 'It is not expected to change.';
}

function ageing({ written, awaited, citedOn, verdict, dateStyle }: Case): string {
  if (awaited) return `and this one looks ahead to ${awaited.label}`;
  if (written && verdict !== 'undated') return `and ${origin(written, dateStyle)}`;
  if (citedOn) return `and this one cites a source from ${formatDate(citedOn, dateStyle)}`;
  return 'but the age of this one is unknown';
}

/** One plain sentence that names the main claim and the evidence for the verdict. */
export function explain(facts: Case): string {
  const { text, lead, verdict, lifespan, today } = facts;
  if (!lead || verdict === 'lasting') return whyLasting(facts);
  const words = quote(text, lead);
  if (lead.release?.usage === 'use') return `It says to use ${words}. ${supportNote(lead.release, today)}`;
  if (lead.deadline) {
    const passed = verdict === 'expired' ? 'has passed' : 'has not yet passed';
    return `${words} looks ahead to ${lead.deadline.label}, which ${passed}.`;
  }
  const { plural, fate } = KINDS[lead.kind];
  const pace = PACES.find(([days]) => (lifespan ?? 0) <= days)?.[1] ?? 'in time';
  return `${plural.charAt(0).toUpperCase()}${plural.slice(1)} like ${words} ${fate} ${pace}, ${ageing(facts)}.`;
}
