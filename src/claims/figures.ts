// The figures in a sentence that it ties to a year, each with what it measures.
import { MONTH } from '../calendar/names.ts';
import type { Span } from '../text/span.ts';
import { topicNames, topicWords } from './topic.ts';

export interface DatedFigure extends Span {
  year: string;
  value: number;
  /** "%", "$" for any money, or empty for a count. */
  unit: string;
  /** What is counted, if the next word says. */
  counted: string | undefined;
  words: string[];
  names: string[];
}

const CLAUSE_END = /;|,? (?:while|whereas|but) |, and | and (?=it |its |the )/g;
const NUMBER =
  /(\p{Sc} ?)?(?<![\d\p{L}.,–-])(\d+(?:,\d{3})*(?:\.\d+)?)(?: ?(thousand|[mb]illion|trillion|bn|m)\b)?( ?%| per ?cent)?(?![\d\p{L}])/gu;
const YEAR = /^(?:1[89]|20)\d\d$/;
/** What stands between a figure and its own year: "500 [people in ]1996". */
const OWN_YEAR = /^(?: \p{L}+){0,2} in $/u;
const DAY_OR_AGE = new RegExp(`${MONTH} #,|# ${MONTH}|\\bage[ds]? (?:of |\\d+ to )?#`, 'i');
const FORECAST = /\b(?:will|would|expected|projected|forecast|predicted|target|aims?|plans?|planned)\b/i;
const SCALES: Record<string, number> = { thousand: 1e3, million: 1e6, m: 1e6, billion: 1e9, bn: 1e9, trillion: 1e12 };

function isDayOrAge(clause: string, { 0: { length }, index }: RegExpExecArray): boolean {
  const around = `${clause.slice(Math.max(0, index - 12), index)}#${clause.slice(index + length, index + 14)}`;
  return length < 3 && DAY_OR_AGE.test(around);
}

function figuresOfClause(clause: string, offset: number, inherited: string[]): DatedFigure[] {
  const all = [...clause.matchAll(NUMBER)];
  const years = all.filter(([written]) => YEAR.test(written));
  const numbers = all.filter((match) => !YEAR.test(match[0]) && !isDayOrAge(clause, match));
  if (years.length === 0 || FORECAST.test(clause)) return [];
  const own = topicWords(clause);
  const names = topicNames(clause);
  return numbers.map(({ 0: written, 1: currency, 2: digits = '', 3: scale = '', 4: percent, index }, place) => {
    const nearest = years.reduce((best, year) =>
      Math.abs(year.index - index) < Math.abs(best.index - index) ? year : best,
    );
    const attached = years.find((year) => OWN_YEAR.test(clause.slice(index + written.length, year.index)));
    const next = /^ (\p{Ll}+)/u.exec(clause.slice(index + written.length))?.[1] ?? '';
    return {
      start: offset + index,
      end: offset + index + written.length,
      // "From 2,800 in 2001 to 3,100 in 2011" pairs off in order.
      year: ((numbers.length === years.length && years[place]) || attached || nearest)[0],
      value: Number(digits.replaceAll(',', '')) * (SCALES[scale] ?? 1),
      unit: percent ? '%' : currency ? '$' : '',
      counted: topicWords(next)[0],
      words: own.length > 0 ? own : inherited,
      names,
    };
  });
}

/** A clause that names no measure, such as "by 2021 this had risen to 3,400", goes on with that of the figure `before`. */
export function datedFigures(text: string, before: DatedFigure | undefined): DatedFigure[] {
  const figures: DatedFigure[] = [];
  let start = 0;
  for (const { 0: mark, index } of `${text};`.matchAll(CLAUSE_END)) {
    figures.push(...figuresOfClause(text.slice(start, index), start, (figures.at(-1) ?? before)?.words ?? []));
    start = index + mark.length;
  }
  return figures;
}
