import type { Span } from '../../../src/text/span.ts';
import { findTimes, resolveTimes } from '../../../src/time/index.ts';
import type { TimeContext, TimeExpression } from '../../../src/time/types.ts';
import { range } from '../learning/vectors.ts';
import type { FeatureGroup } from './group.ts';

export const TIME_TYPES = ['DATE', 'TIME', 'DURATION'] as const;
export const GRANULARITIES = ['year', 'month', 'week', 'day', 'hour', 'minute', 'second', 'now'] as const;
export const TIME_COLUMNS = TIME_TYPES.length * GRANULARITIES.length;
type Granularity = (typeof GRANULARITIES)[number];

/** Finest first, for points in time and then durations. Parts of a day count as hours, and of a year as months. */
const PATTERNS: [Granularity, RegExp][] = [
  ['now', /^PRESENT_REF$/],
  ['second', /T\d\d:\d\d:\d\d|^PT.*S$/],
  ['minute', /T\d\d:\d\d|^PT.*M$/],
  ['hour', /T(\d\d|MO|MI|AF|EV|NI|DT)$|^PT.*H$/],
  ['day', /^[\dX]{4}-([\dX]{2}-[\dX]{2}|W[\dX]{2}-\w+)$|^P.*(D|WE)$/],
  ['week', /^[\dX]{4}-W[\dX]{2}$|^P.*W$/],
  ['month', /^[\dX]{4}-\w\w$|^P.*[MQ]$/],
  ['year', /^[\dX]{2,4}$|^P.*(Y|DE|CE)$/],
];

/** Any day will do, since only the form of a value matters. */
const CONTEXT: TimeContext = { anchor: '2018-07-09', dateStyle: 'day-first' };

/** The finest unit in a TIMEX3 value. "Recently" and "soon" have none. */
export function granularityOf(value: TimeExpression['value']): Granularity | undefined {
  return PATTERNS.find(([, pattern]) => pattern.test(value))?.[0];
}

/** A time expression, with the column of its type and granularity. */
export interface TimeColumn extends Span {
  column: number;
}

export function timeColumnsOf(text: string): TimeColumn[] {
  return resolveTimes(text, findTimes(text), CONTEXT).times.flatMap(({ start, end, type, value }) => {
    const granularity = granularityOf(value);
    if (type === 'SET' || !granularity) return [];
    return { start, end, column: TIME_TYPES.indexOf(type) * GRANULARITIES.length + GRANULARITIES.indexOf(granularity) };
  });
}

export const timeExpressions: FeatureGroup = {
  name: 'time expressions',
  extract(text) {
    const found = timeColumnsOf(text);
    return range(TIME_COLUMNS).map((column) => found.filter((time) => time.column === column).length);
  },
};
