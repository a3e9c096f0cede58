// A page's date in plain words: what it is, how old, and how we know.

import { type DateStyle, type Day, daysBetween, formatDate, isDay, lastDay } from '../../../calendar/index.ts';
import type { DateSource, PageDates } from '../../../page/types.ts';

const SOURCES: Record<DateSource, string> = {
  user: 'Set by you.',
  'front-matter': 'From the front matter.',
  metadata: 'From the page’s metadata.',
  byline: 'From the date shown on the page.',
  url: 'From the page’s address.',
  'last-modified': 'From the page’s last edit.',
  post: 'From the first post. Later posts have their own.',
  history: 'From the page’s history.',
  tag: 'From the month in which an editor tagged it.',
  git: 'From the file’s history.',
  'as-of': 'From the text.',
};

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** In whole units, rounded down and counted from the end of a month or year, so it never overstates. */
export function describeAge(date: string, today: Day): string | null {
  const from = lastDay(date);
  const days = daysBetween(from, today);
  if (days <= 0) return null;
  const monthOf = (day: Day): number => Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7));
  const months = monthOf(today) - monthOf(from) - (today.slice(8) < from.slice(8) ? 1 : 0);
  if (months >= 24) return counted(Math.floor(months / 12), 'year');
  return months >= 2 ? counted(months, 'month') : counted(days, 'day');
}

export interface DateDescription {
  date: string;
  age: string | null;
  origin: string;
}

export function describePageDate(dates: PageDates, today: Day, style?: DateStyle): DateDescription {
  const { written, modified, ambiguous } = dates;
  const readings = ambiguous?.map((day) => formatDate(day, style)).join(' or ');
  const doubt = readings && `The page’s date could mean ${readings}.`;
  if (!written) {
    return { date: 'Date unknown', age: null, origin: doubt ?? 'Give the date to see what has expired since.' };
  }
  const date = formatDate(written.date, style);
  const age = describeAge(written.date, today);
  const isBound = written.basis === 'bound';
  const origin = isBound ? 'That is its last edit, so any sentence may be much older.' : SOURCES[written.source];
  const edited = !isBound && modified && modified.date > written.date && `Edited ${formatDate(modified.date, style)}.`;
  const atLeast = isBound || !isDay(written.date) ? 'at least ' : '';
  return {
    date: isBound ? `${date} or earlier` : date,
    age: age ? `${atLeast}${age} old` : written.date === today && !isBound ? 'today' : null,
    origin: doubt ?? (edited ? `${origin} ${edited}` : origin),
  };
}
