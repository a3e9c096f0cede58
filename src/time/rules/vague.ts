// References to the present, past or future that name no date: "now", "recently", "in the future".
import { PAST_FORM } from '../verb-words.ts';
import { anyOf, contains, endsWith, NUMBER, startsWith } from '../words.ts';
import { fixed, type RuleSet, rule } from './rule.ts';

const PRESENT = anyOf(`right_now currently presently nowadays these_days at_present (?:the_)?present[_-]day to_this_day
  at_(?:the|this)_(?:moment|time_of_(?:this_)?writing)(?!_(?:of|when|that)\\b) the_time_being`);

const followsElectrical = endsWith('electric|electrical|alternating|direct|ocean|strong|then');
const looksAhead = contains("will|[a-z]+'ll|may|might|could|should|is|are|expects?|expected|hopes?|coming|to");
const followsPastAuxiliary = endsWith('was|were');
const precedesCount = startsWith(`${NUMBER}|few|several`);
const precedesStory = startsWith(`as|after(?:wards?)?|thereafter|had|${PAST_FORM}`);
const followsAs = endsWith('as|most');
const followsPreposition = endsWith('in|for|into|of|from');
const precedesNoun = startsWith(
  '(?!and|or|to|in|for|but|that|when|with|as|by|is|was|has|have|the|a|i|we|he|she|it|they)[a-z]+',
);

export const vagueRules: RuleSet = {
  trigger: /\bnow|current|present|these days|this day|moment|time\b|recent|lately|past|future|soon|term\b/,
  rules: [
    rule(PRESENT, () => fixed('DATE', 'PRESENT_REF')),
    rule('now', (_, { before, after, capitalised }) => {
      const isConnective =
        /^ (?:that|and (?:then|again))\b|^-/.test(after) || (after.startsWith(',') && !/[a-z]/.test(before));
      return !isConnective && !capitalised && fixed('DATE', 'PRESENT_REF');
    }),
    rule(
      'current',
      (_, { before, after, capitalised }) =>
        !capitalised &&
        !followsElectrical(before) &&
        precedesNoun(after) &&
        !after.startsWith(' account') &&
        fixed('DATE', 'PRESENT_REF'),
    ),
    rule('recently|lately|recent', (_, { before }) => !followsAs(before) && fixed('DATE', 'PAST_REF')),
    rule(
      'the past',
      (_, { before, after }) =>
        !precedesCount(after) && (followsPreposition(before) || !precedesNoun(after)) && fixed('DATE', 'PAST_REF'),
    ),
    rule('(?<=\\bat )(?:the|that) time(?= ?[,.;]| (?:was|were|had|he|she|it|they)\\b)', () =>
      fixed('DATE', 'PAST_REF'),
    ),
    rule(
      'the (?:(?:near|foreseeable|distant|immediate) )?future|the near term',
      (_, { after }) => !after.startsWith(' of ') && fixed('DATE', 'FUTURE_REF'),
    ),
    rule('soon', (_, { before, after }) => {
      const isNarrative = followsPastAuxiliary(before) || precedesStory(after) || !looksAhead(before + after);
      return !isNarrative && fixed('DATE', 'FUTURE_REF');
    }),
  ],
};
