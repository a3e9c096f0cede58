// Years, decades and centuries. The work is in telling a year from any other number.
import type { Years } from '../mention.ts';
import { anyOf, DETERMINER, endsWith, ORDINAL, pad, readNumber, startsWith, YEAR } from '../words.ts';
import { fixed, type Match, type RuleSet, rule } from './rule.ts';

const DECADES = 'twenties thirties forties fifties sixties seventies eighties nineties'.split(' ');

const precedesMeasure = startsWith(
  anyOf(`percent per_cent million billion (?:kilo|centi|milli)?(?:met(?:re|er)|gram|lit(?:re|er))s? miles? feet ft km kg mm
    cm m [kmg]b [kmg]?hz [kmg]w px pixels bytes ms rpm cc ton(?:ne)?s acres hectares square sq degrees calories dollars
    euros pounds yen times (?:second|minute|hour|day|week|month|year)s`),
);
const precedesCountable = startsWith(
  anyOf('people men women children staff police personnel troops [a-z]{2,}[^su\\W]s'),
);
const precedesGrammar = startsWith('was|has|its|his|this|does|shows|says|marks|includes|remains|means|towards|perhaps');
/** Plurals that a year often names: "the 2013 budget and 2014 elections". */
const precedesYearly = startsWith('elections|midterms|(?:para|o)lympics|championships|finals|levels|earnings|revenues');
const followsLabel = endsWith(
  anyOf(`no\\. number room suite port rfc iso iec ieee version build page pp?\\. line error code issue flight route model
    windows office server studio resolution section bill box call dial id russell about approximately nearly almost some over
    than least to_a x`),
);
const followsYearWord = endsWith(
  anyOf('in since until till during throughout circa c\\. early late mid year fiscal (?:as|end|start|class|half)_of'),
);
const followsDeterminerOrPreposition = endsWith(`${DETERMINER}|before|after|through`);
const followsLooseLink = endsWith(`by|from|of|around|between|(?:${YEAR}|\\d\\d) (?:to|and|or)`);

export function isQuantity(after: string): boolean {
  return precedesMeasure(after) || (precedesCountable(after) && !precedesGrammar(after));
}

function isYear(year: number, { before, after, beforeCapital }: Match): boolean {
  const edge = before.slice(-12);
  const inCode =
    /[a-z]-$|(?:^|\D)\d{1,3}-$|[+*^<>~-] ?$/.test(edge) &&
    !/(?:mid|pre|post|early|late|\d{4} ?)- ?$|[a-z] - $/.test(edge);
  if (
    inCode ||
    precedesMeasure(after) ||
    /^(?:-(?!era|present)[a-z]|-\d{3}\b|[+°]| ?[x×*] ?\d|\/(?!20\d\d)\d)/.test(after)
  )
    return false;
  if (followsYearWord(before)) return true;
  if (followsLabel(before)) return false;
  const isModern = year > 1900 && year < 2100;
  if (isModern && precedesYearly(after)) return true;
  if (followsDeterminerOrPreposition(before)) return isModern || year % 100 !== 0;
  if (isQuantity(after) && !beforeCapital) return year % 10 !== 0 && isModern && followsLooseLink(before);
  return isModern || followsLooseLink(before) || /[(-]$/.test(edge);
}

function years(from: number, to = from, value = String(from)): Years {
  return { kind: 'years', value, from, to };
}

function decade(start: number): Years {
  return years(start, start + 9, String(start / 10));
}

export const yearRules: RuleSet = {
  trigger: /\d{3}|\d0'?s|\d b\.?c|ties\b|century/,
  rules: [
    rule(`(?:(?:the )?(?:fiscal|financial|calendar) (?:year )?|the year |fy ?)(?<year>${YEAR})`, ({ year }) =>
      years(Number(year)),
    ),
    rule(`(?<year>${YEAR})(?:[-/](?<end>\\d\\d)(?![-/]\\d))?`, ({ year = '', end }, match) => {
      const from = Number(year);
      const to = end ? from + ((Number(end) - (from % 100) + 100) % 100) : from;
      return to - from < 30 && isYear(from, match) && years(from, to);
    }),
    rule('(?<year>\\d{1,4}) (?:bce?|b\\.c\\.?)', ({ year }) => fixed('DATE', `BC${pad(Number(year), 4)}`)),
    rule(`(?:the )?(?:(?:early|mid|late)[ -])?(?<start>(?:1\\d|20)\\d0)'?s`, ({ start }, { after }) => {
      const isPossessive = /^ (?:best|most|[a-z]+est)\b/.test(after);
      return !isPossessive && decade(Number(start));
    }),
    rule(
      `the (?:(?:early|mid|late)[ -])?(?:'?(?<digits>[2-9]0)'?s|(?<name>${DECADES.join('|')}))`,
      ({ digits, name = '' }, { before }) => {
        const isTemperature = /\b(?:temperatures?|highs?|lows?|degrees)\b/.test(before);
        return !isTemperature && decade(1900 + (digits ? Number(digits) : DECADES.indexOf(name) * 10 + 20));
      },
    ),
    rule(`(?:the )?(?:(?:early|mid|late)[ -])?(?<nth>${ORDINAL})[ -]century(?<bc> bce?)?`, ({ nth = '', bc }) => {
      const century = readNumber(nth) - 1;
      if (century < 0) return false;
      return bc || century < 10
        ? fixed('DATE', `${bc ? 'BC' : ''}${pad(century)}`)
        : years(century * 100, century * 100 + 99, pad(century));
    }),
  ],
};
