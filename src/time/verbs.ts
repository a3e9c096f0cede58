// Finds the verb groups of a stretch of text, and the tense of each. Word lists stand in for a parser.
import type { Tense } from './mention.ts';
import type { Span } from './types.ts';
import { anyOf, DETERMINER, endsWith, SPEECH } from './words.ts';

export interface Verb extends Span {
  tense: Tense;
  words: string;
}

const ADVERBS = `(?: ${anyOf('[a-z]+ly not both now also still already then all never just first again since long')}){0,3}`;
const IRREGULAR = anyOf(`said told took came went made gave got won lost met left began became fell rose saw held led
  found sold bought brought sent spent paid ran wrote spoke broke struck shot flew drew grew threw knew thought felt kept
  stood sat fought caught built heard chose sank fled swore drove ate slept woke withdrew shook taught sought beat hit
  burst lit blew hung rode sang rang stole laid lent dealt wore tore froze forgot hid slid shrank stuck swept overtook
  undertook oversaw upheld overcame underwent quit born taken given seen done gone known shown written begun broken fallen risen sworn`);
const PARTICIPLE = `(?:(?!need|feed|speed|proceed|exceed|succeed|indeed|hundred|united|seed)[a-z]{2,}ed|${IRREGULAR})`;
const BE = "(?:is|are|am|isn't|aren't|remains?|(?<=[a-z]')(?:re|m)|(?<=(?:it|he|that|there|who)')s)";
const ARRANGED = anyOf(`(?:re)?scheduled planned slated expected projected forecast(?:ed)? predicted anticipated
  tipped poised on_(?:track|course|schedule)`);
/** "Due to" more often gives a cause, so it is a plan only before one of these verbs. */
const DUE = `due(?! to (?!${anyOf(`be open reopen start begin end expire close finish arrive leave return meet visit take go come
  appear launch release report publish announce present vote play face fight stand step retire run hold host make give enter
  resume complete receive speak travel fly land air premiere join become move hear decide rule sign deliver testify attend
  commence kick conclude`)}\\b))`;
const INTENDED = `(?:${ARRANGED}|${DUE}|${anyOf(`(?:set|going|supposed|likely|unlikely|about|meant|intended|estimated|planning|hoping|aiming|expecting|preparing)_to
  set_for`)})`;
const COMPLEMENT = `(?:${ADVERBS} (?:be|been|being|have|get)\\b){0,2}${ADVERBS}(?: ${PARTICIPLE})?`;
const INFINITIVE = `(?: to)?${COMPLEMENT}`;

/** Verbs for an event that happens once, so that even "reopens in April" is no yearly habit. */
export const ONE_OFF = anyOf(`reopens? expires? launches premieres debuts retires resumes? matures turns_\\d+ steps_down
  takes?_(?:effect|office) (?:comes?|goes|go)_(?:into_(?:effect|force)|on_sale|on_trial|out|live) kicks?_off runs_out`);
const TIMETABLED =
  anyOf(`opens begins? starts ends closes concludes continues arrives leaves returns meets votes airs ships
  (?<=[a-z]s_)(?:open|reopen|close|start|end|arrive|meet|return)(?=_(?:on|in|at|this|next|to(?:day|night|morrow)|[a-z]+day)\\b)
  takes?_place hosts faces plays heads travels`);

const GROUPS: [Tense, string][] = [
  ['shelved', `(?:was|were|had(?! to))(?:n't)?${ADVERBS}(?: been)?${ADVERBS} (?:${INTENDED}|hoped|to)${INFINITIVE}`],
  ['shelved', `(?:originally|initially|previously|once) ${INTENDED}${INFINITIVE}`],
  [
    'shelved',
    `(?:will(?= later| eventually)|would|could|should|might|may|must)(?: not)? (?:later|eventually|ultimately|go on|have(?=${ADVERBS} (?:been|${PARTICIPLE})))${COMPLEMENT}`,
  ],
  ['past', `${BE}${ADVERBS} [a-z]+ to have (?:been )?${PARTICIPLE}|(?<=than )${ARRANGED}`],
  ['future', `(?:will|won't|shall|gonna|(?<=[a-z]')ll)${COMPLEMENT}`],
  [
    'plan',
    `(?:${BE}|(?:has|have)${ADVERBS} been)${ADVERBS} (?:${INTENDED}|to(?= (?!${DETERMINER} )[a-z])|(?:postponed|delayed|moved|pushed back|put back) (?=to|until))${INFINITIVE}`,
  ],
  [
    'plan',
    `(?:(?:plans?|hopes?|aims?|intends?|wants?|planning) to|expects?|predicts?|(?:has|have) (?:${ARRANGED}|(?:pledged|promised|vowed|agreed|committed) to))${INFINITIVE}`,
  ],
  [
    'plan',
    `(?:${ARRANGED}(?= (?:to|for|in|by|on|next|this|later)\\b)|set (?:for|to)|due(?= (?:in|on|by|out|for|next|this|later)\\b)|${DUE}(?= to))${INFINITIVE}`,
  ],
  [
    'reported',
    `(?:would|wouldn't|(?:agreed|promised|vowed|pledged|threatened|ordered|hoped|intended|aimed) to)${COMPLEMENT}`,
  ],
  [
    'possible',
    `(?:could|might|should|must|may(?= (?:be|not|(?!${PARTICIPLE}\\b)[a-z]{4}))|(?:needs?|has|have) to)${COMPLEMENT}`,
  ],
  ['past', `${BE} (?:seen|pictured|shown|photographed)|according to|saying|telling|speaking`],
  ['past', `(?:was|were|had|did|couldn't)(?:n't)?${COMPLEMENT}`],
  ['perfect', `(?:has|have|(?<=[a-z]')ve)(?:n't)?${ADVERBS} (?:been(?: ${PARTICIPLE})?|had|${PARTICIPLE})`],
  ['timetable', `${BE}${ADVERBS} (?:being ${PARTICIPLE}|[a-z]{2,}ing)|${ONE_OFF}|${TIMETABLED}`],
  [
    'present',
    `${BE}${COMPLEMENT}|(?:has|have|can|does|runs|run(?= from| until| through)|lasts|stays|lives|works|serves|holds|applies)${COMPLEMENT}`,
  ],
  ['past', PARTICIPLE],
];
const VERB = new RegExp(
  `\\b(?<!(?<!\\bre|\\bco)-)(?:${GROUPS.map(([, pattern]) => `(${pattern})`).join('|')})(?![a-z'-])`,
  'g',
);

const followsNounOpener = endsWith(
  `${DETERMINER}|of|in|for|with|by|from|on|to|be|being|get|no|more|most|well|free|good|(?:the|an?) [a-z]+ly`,
);
const isCertainVerb = new RegExp(`^(?:(?:was|were|had|did|is|are|has|would|could|will|won't|${SPEECH})\\b)`);
const followsParticle = endsWith("in|on|for|with|of|to|by|from|more|most|well|(?:it|he|she|that)'s");

export function findVerbs(text: string): Verb[] {
  const verbs: Verb[] = [];
  for (let match = VERB.exec(text); match; match = VERB.exec(text)) {
    const [words] = match;
    const before = text.slice(0, match.index);
    // "The injured", "his will" and "a planned" are parts of noun phrases.
    if (followsNounOpener(before) && !(isCertainVerb.test(words) && followsParticle(before))) continue;
    const [tense = 'unknown'] = GROUPS[match.indexOf(words, 1) - 1] ?? [];
    verbs.push({ tense, words, start: match.index, end: VERB.lastIndex });
  }
  return verbs;
}
