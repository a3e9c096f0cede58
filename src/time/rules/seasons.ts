// Parts of a year: seasons, quarters, halves and the holidays with a fixed day.
import type { Named, YearPart } from '../mention.ts';
import { endsWith, readNumber, SEASON, startsWith, YEAR } from '../words.ts';
import { followsDeterminer, type Groups, POINTER, pointerShift, type RuleSet, readPointer, rule } from './rule.ts';

export const SEASONS: Record<string, YearPart> = { spring: 'SP', summer: 'SU', autumn: 'FA', fall: 'FA', winter: 'WI' };
const HOLIDAYS: Record<string, [month: number, day: number]> = {
  'christmas eve': [12, 24],
  'christmas day': [12, 25],
  christmas: [12, 25],
  'boxing day': [12, 26],
  "new year's eve": [12, 31],
  "new year's day": [1, 1],
  "valentine's day": [2, 14],
  halloween: [10, 31],
};
const OF_YEAR = `(?:,?(?: of)?(?: fiscal)? (?<year>${YEAR})|(?: of)? (?<shift>last|this|next) year(?!'))`;
const YEAR_FIRST = `(?:(?<year>${YEAR})|(?<shift>last|this|next) year's)`;
const NTH = '(?<nth>first|second|third|fourth|1st|2nd|3rd|4th|final|last)';

const followsTimeWord = endsWith('in|by|until|during|since|through|for|before|over|early|late|(?:end|start) of');
const precedesObject = startsWith('of|from|in (?:the )?[a-z]+s');
const isSport = (text: string): boolean =>
  /\b(?:scored?|touchdowns?|points|goals?|yards?|game|halftime|quarterback|minutes?)\b/.test(text);

function named(part: YearPart | undefined, { year, shift, pointer }: Groups): Named {
  return {
    kind: 'named',
    part,
    year: year ? Number(year) : undefined,
    yearShift: shift ? pointerShift(shift) : undefined,
    pointer: readPointer(pointer),
  };
}

function quarter(groups: Groups): Named {
  const { nth = '' } = groups;
  return named(`Q${/final|last/.test(nth) ? 4 : readNumber(nth)}` as YearPart, groups);
}

function season(groups: Groups): Named {
  return named(SEASONS[groups.season ?? ''], groups);
}

export const yearParts: RuleSet = {
  trigger: /spring|summer|autumn|fall|winter|quarter|half|\bq[1-4]|christmas|boxing day|year's|valentine|halloween/,
  rules: [
    rule(`(?:the )?(?<season>${SEASON})${OF_YEAR}`, season),
    rule(`(?<pointer>${POINTER}) (?<season>${SEASON})`, (groups, { before, after }) => {
      const isDrop = groups.season === 'fall' && groups.pointer === 'this' && /^ in [a-z]+s\b/.test(after);
      return !isDrop && !followsDeterminer(before) && season(groups);
    }),
    rule(
      `(?:the )?(?:(?:early|late) )?(?<season>${SEASON})`,
      (groups, { before, after, capitalised, beforeCapital }) => {
        if (beforeCapital || (capitalised && !followsTimeWord(before)) || /^-/.test(after)) return false;
        const isAlsoVerb = groups.season === 'fall' || groups.season === 'spring';
        return (!isAlsoVerb || (followsTimeWord(before) && !precedesObject(after))) && season(groups);
      },
    ),
    rule(`(?:the )?(?:fiscal[ -])?${NTH}[ -](?:fiscal )?quarter${OF_YEAR}?`, (groups, { before, after }) => {
      const isDated = groups.year ?? groups.shift;
      return (
        Boolean(isDated || (groups.nth !== 'last' && !isSport(before + after) && !/^-?final/.test(after))) &&
        quarter(groups)
      );
    }),
    rule(`(?:the )?${YEAR_FIRST} ${NTH}[ -]quarter`, quarter),
    rule(`q(?<nth>[1-4])${OF_YEAR}`, quarter),
    rule(`(?:the )?(?<nth>first|second|last|latter) half(?:${OF_YEAR}| of the year)`, (groups) =>
      named(groups.nth === 'first' ? 'H1' : 'H2', groups),
    ),
    rule(
      `(?:(?<pointer>${POINTER}) )?(?<name>${Object.keys(HOLIDAYS).join('|')})${OF_YEAR}?`,
      (groups, { before, after }) => {
        const [month, day] = HOLIDAYS[groups.name ?? ''] ?? [];
        const isAdjective =
          !groups.name?.includes(' ') &&
          !groups.year &&
          (followsDeterminer(before) || /^ (?!and|in|at|with|is|was|will)[a-z]/.test(after));
        return !isAdjective && { ...named(undefined, groups), month, day };
      },
    ),
  ],
};
