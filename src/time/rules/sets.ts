// Times that recur: "every Friday", "each year", "daily".

import { FULL_MONTH, FULL_WEEKDAY, monthNumber, weekdayNumber } from '../../calendar/names.ts';
import { DAY_PART, NUMBER, pad, readNumber, SEASON } from '../words.ts';
import { durationValue, UNIT } from './durations.ts';
import { dayPartCode, fixed, type Groups, type RuleSet, rule } from './rule.ts';
import { SEASONS } from './seasons.ts';

const FREQUENCIES: Record<string, string> = {
  hourly: 'PT1H',
  daily: 'P1D',
  nightly: 'XXXX-XX-XXTNI',
  weekly: 'P1W',
  fortnightly: 'P2W',
  monthly: 'P1M',
  yearly: 'P1Y',
  annually: 'P1Y',
};

function weekly({ day = '', part }: Groups) {
  return fixed('SET', `XXXX-WXX-${weekdayNumber(day)}${part ? `T${dayPartCode(part)}` : ''}`);
}

export const sets: RuleSet = {
  trigger: /\b(?:every|each|per) |(?:hour|dai|night|week|month|year|annual)ly|days|day \w+s\b|weekends/,
  rules: [
    rule(`(?:every|each|per) (?:single )?(?:(?<count>${NUMBER}|other|few) )?${UNIT}s?`, (groups) => {
      const { count = 'one' } = groups;
      return fixed('SET', durationValue(groups, count === 'few' ? null : count === 'other' ? 2 : readNumber(count)));
    }),
    rule(`(?:every|each) (?:other )?(?<day>${FULL_WEEKDAY})(?: (?<part>${DAY_PART}))?`, weekly),
    rule(`(?<day>${FULL_WEEKDAY})(?: (?<part>${DAY_PART}))?s`, weekly),
    rule(`(?:every|each) (?<month>${FULL_MONTH})(?! be| have)`, ({ month = '' }, { after }) => {
      const isVerb = month === 'may' && /^ [a-z]/.test(after);
      return !isVerb && fixed('SET', `XXXX-${pad(monthNumber(month))}`);
    }),
    rule(`(?:every|each) (?<season>${SEASON})`, ({ season = '' }) => fixed('SET', `XXXX-${SEASONS[season]}`)),
    rule('(?:every|each) (?<part>morning|afternoon|evening)', ({ part }) =>
      fixed('SET', `XXXX-XX-XXT${dayPartCode(part)}`),
    ),
    rule('(?:every|each) weekend|weekends', () => fixed('SET', 'XXXX-WXX-WE')),
    rule(
      `(?<word>${Object.keys(FREQUENCIES).join('|')})`,
      ({ word = '' }, { capitalised }) => !capitalised && fixed('SET', FREQUENCIES[word] ?? ''),
    ),
  ],
};
