// Finds the verb groups of a stretch of text, and the tense of each.

import type { Span } from '../text/span.ts';
import type { Tense } from './mention.ts';
import {
  ADVERBS,
  AFTERMATH,
  ARRANGED,
  BE,
  DUE,
  INTENDED,
  ONE_OFF,
  PAST_FORM,
  REQUEST,
  TIMETABLED,
} from './verb-words.ts';
import { DETERMINER, endsWith, SPEECH } from './words.ts';

export interface Verb extends Span {
  tense: Tense;
  words: string;
}

const PLANNED = `(?:${ARRANGED}|${DUE}|${INTENDED})(?: to)?`;
const MODAL = '(?:would|could|should|might|may|must)';
const HAS_BEEN = `(?:has|have)${ADVERBS} been`;
const TIME_LINK = '(?:in|on|by|for|next|this|later)';

/** The openings of verb groups. The first that fits wins. */
const HEADS: [Tense, string][] = [
  ['shelved', `(?:was|were|had(?! to))(?:n't)?${ADVERBS}(?: been)?${ADVERBS} (?:${PLANNED}|hoped(?: to)?|to)`],
  ['shelved', `(?:originally|initially|previously|once) (?:${ARRANGED}|due|set)(?: to)?`],
  ['shelved', `(?:will|${MODAL}) (?:later|eventually)|${MODAL}(?: not)? (?:ultimately|go on|have(?! (?:to|an?|the) ))`],
  ['past', `${BE}${ADVERBS} [a-z]+ to have(?= been| [a-z]+ed)|(?<=than )${ARRANGED}|(?<=ed as )${ARRANGED}`],
  ['past', `${BE} (?:seen|pictured|shown|photographed)|according to|saying|telling|speaking`],
  ['past', "(?:was|were|had|did)(?:n't)?|couldn't"],
  ['future', "will|won't|shall|gonna|(?<=[a-z]')ll"],
  ['plan', `(?:${BE}|${HAS_BEEN})${ADVERBS} (?:${PLANNED}|to(?= (?!${DETERMINER} )[a-z]))`],
  ['plan', `(?:${BE}|${HAS_BEEN}) (?:postponed|delayed|moved|pushed back|put back)(?= to| until)`],
  ['plan', `${HAS_BEEN} (?:announced|confirmed)(?= for $)`],
  ['plan', '(?:plans?|hopes?|aims?|intends?|wants?|planning) to|expects?|predicts?'],
  ['plan', `(?:has|have) (?:${ARRANGED}(?: to)?|(?:pledged|promised|vowed|agreed|committed) to)`],
  [
    'plan',
    `(?:${ARRANGED}|due)(?= ${TIME_LINK}\\b)|(?:due|expected)(?= $)|(?:${ARRANGED}|${DUE}|set) to|set for|due out`,
  ],
  [
    'reported',
    "would|wouldn't|(?:agreed|promised|vowed|pledged|threatened|ordered|hoped|intended|aimed) to(?! (?:an?|the) )",
  ],
  ['possible', `could|might|should|must|may(?= be| not| (?!${PAST_FORM}\\b)[a-z]{4})|(?:needs?|has|have) to`],
  // "Register by Friday" and "please reply" ask for something still to be done.
  ['possible', `(?<=please )[a-z]+|(?<=^)${REQUEST}(?=(?: [a-z]+){0,3} (?:by|before) $)`],
  ['perfect', `(?:has|have|(?<=[a-z]')ve)(?:n't)?${ADVERBS} (?:been|had|${PAST_FORM})`],
  // "Continues to flood" is a state, where "the trial continues on Friday" is an appointment.
  ['present', `continues? to(?= (?!${DETERMINER} )[a-z])`],
  ['timetable', `${BE}${ADVERBS} (?!${AFTERMATH})[a-z]{2,}ing`],
  ['present', `${BE}|has|have|can|does|runs(?! out)|run(?= from| until| through)|lasts|stays|lives|works|serves|holds`],
];
/** What may follow an opening: "[will] not be formally closed". */
const TAIL = `(?:${ADVERBS} (?:be|been|being|have|get|stay|remain)\\b){0,2}${ADVERBS}(?: ${PAST_FORM})?`;
const SINGLE_VERBS: [Tense, string][] = [
  // A headline's "Road closed until Friday".
  ['present', '(?:closed|shut|suspended|postponed|delayed|extended|banned)(?= until )'],
  ['timetable', `${ONE_OFF}|${TIMETABLED}`],
  ['past', `${PAST_FORM}|(?<=\\b(?:it|he|she) )(?:set|put|cut|let)`],
];

const capture = (groups: [Tense, string][]): string => groups.map(([, pattern]) => `(${pattern})`).join('|');
const TENSES = [...HEADS, ...SINGLE_VERBS].map(([tense]) => tense);
const WORD_END = "(?![a-z'-])";
const VERB = new RegExp(
  `\\b(?<!(?<!\\bre|\\bco)-)(?:(?:${capture(HEADS)})${WORD_END}${TAIL}|${capture(SINGLE_VERBS)})${WORD_END}`,
  'g',
);

const followsNounOpener = endsWith(
  `${DETERMINER}|of|in|for|with|by|from|on|to|be|being|get|no|more|most|well|free|good|ill|political|(?:the|an?) [a-z]+ly`,
);
const followsParticle = endsWith("in|on|for|with|of|to|by|from|more|most|well|(?:it|he|she|that)'s");
const NEVER_NOUN = new RegExp(`^(?:was|were|had|did|is|are|has|would|could|will|won't|${SPEECH})\\b`);

export function findVerbs(text: string): Verb[] {
  const verbs: Verb[] = [];
  for (let match = VERB.exec(text); match; match = VERB.exec(text)) {
    const [words, ...heads] = match;
    const before = text.slice(0, match.index);
    // "The injured", "his will" and "a planned" are parts of noun phrases.
    if (followsNounOpener(before) && !(NEVER_NOUN.test(words) && followsParticle(before))) continue;
    verbs.push({
      tense: TENSES[heads.findIndex(Boolean)] ?? 'unknown',
      words,
      start: match.index,
      end: VERB.lastIndex,
    });
  }
  return verbs;
}
