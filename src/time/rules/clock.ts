// Times of day: "5 p.m.", "17:30 GMT", "noon".
import { anyOf, endsWith, pad } from '../words.ts';
import { shift } from './relative.ts';
import { type RuleResult, type RuleSet, rule } from './rule.ts';

const ZONE = anyOf('gmt utc bst ces?t ist [ecmp][sd]?t ae[sd]t (?:local|eastern|pacific|central)(?:_time)?');

const followsTimeWord = endsWith('at|by|until|from|before|after|around|about');

/** Its day is taken from a date beside it, or else is the day of writing. */
function clockTime(hour: number, minute = '00'): RuleResult {
  return { ...shift('day', 0, 'probably-now'), clock: `${pad(hour)}:${minute}` };
}

export const clockTimes: RuleSet = {
  trigger: /\d ?[ap]\.?m|\d:\d\d|\d (?:gmt|utc)|\bnoon|midnight|midday/,
  rules: [
    rule(
      `(?<hour>1[0-2]|0?[1-9])(?:[:.](?<minute>[0-5]\\d))? ?(?<half>[ap])(?:\\.m\\.?|m)(?: ${ZONE})?`,
      ({ hour, minute, half }) => clockTime((Number(hour) % 12) + (half === 'p' ? 12 : 0), minute),
    ),
    rule(
      `(?<hour>[01]?\\d|2[0-3]):(?<minute>[0-5]\\d)(?::[0-5]\\d)?(?<zone> ${ZONE})?`,
      ({ hour, minute, zone }, { before }) =>
        (zone !== undefined || followsTimeWord(before)) && clockTime(Number(hour), minute),
    ),
    rule('(?<hour>[01]\\d|2[0-3])(?<minute>[0-5]\\d) (?:gmt|utc)', ({ hour, minute }) =>
      clockTime(Number(hour), minute),
    ),
    rule(
      `(?:12 )?(?<word>noon|midday|midnight)(?: ${ZONE})?`,
      ({ word }, { capitalised }) => !capitalised && clockTime(word === 'midnight' ? 24 : 12),
    ),
  ],
};
