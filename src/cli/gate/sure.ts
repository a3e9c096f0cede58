// Reference docs say "will" and "is still" of what software always does, and a last edit says little of a sentence's
// age. So a guess from such a date fails a build only where the sentence's own words bear it out.
import type { ClaimKind } from '../../claims/kinds/index.ts';
import type { SentenceReport } from '../../expiry/types.ts';

const anyOf = (...patterns: string[]): RegExp => new RegExp(String.raw`\b(?:${patterns.join('|')})\b`, 'i');

const PERIOD = '(?:week|month|quarter|year|spring|summer|autumn|fall|winter)s?';
const NOT = String.raw`(?:not|cannot|\w+n['’]t)`;
const PROVIDED = String.raw`(?:support|implement|availabl|releas|test|possibl|document|stabl|provid|offer)\w*`;

/** "Will be added soon", "in the next release", "we plan to". */
const PROMISE = anyOf(
  '(?<!(?:as|too) )soon(?! (?:as|after))|in the (?:near )?future|tomorrow|on (?:the|our) roadmap',
  String.raw`in (?:an? |the )?(?:future|later|next|upcoming) (?:\S+ )?(?:release|version|update)s?`,
  String.raw`(?:this|next|coming|in \w+) ${PERIOD}|(?:in|by|until|on|starting) (?:\w+,? ){0,2}20\d\d`,
  "(?:we|I)(?: are| am|['’]re)? (?:also |currently )?(?:plan|planning|hope|intend|working)",
  '(?:is|are) (?:planned|scheduled|expected|due) (?:for|to (?:launch|open|ship|arrive|be released))',
);
/** "May change in a future release" stays true. The month is no hedge. */
const HEDGE = anyOf(String.raw`(?<!\b(?:in|by|until|on|starting|this|next) )may(?!,? \d)|might|could|can|if|in case`);
/** "Is not supported yet", "is currently in beta", "for the time being". */
const PASSING_STATE = anyOf(
  'at (?:the moment|present|this time|the time of writing)|for (?:now|the time being)|right now',
  String.raw`${NOT} (?:yet (?:been |be )?${PROVIDED}|(?:\w+ ){0,2}${PROVIDED} (?:\S+ ){0,4}yet)`,
  `(?:is|are|we) (?:not )?currently|${NOT} currently|currently (?:is|are|has|only|no|${NOT}|in|supports?)|^currently`,
  String.raw`in (?:\w+ )?(?:alpha|beta|preview)|still experimental|under (?:active )?(?:development|construction)`,
  String.raw`work in progress|until (?:further notice|next|\w+day)`,
);
/** What a reader's own system is doing: "if the daemon is currently running". */
const CONDITION = anyOf('(?:if|when|while|whether|unless|that|which|what) (?:\\S+ ){0,4}(?:is|are|has|have|does|do)');
const LATEST = anyOf('latest|newest|most recent|current (?:stable )?(?:version|release)');
const NUMBER = anyOf(
  String.raw`\w*\d\w*|one|two|three|four|five|six|seven|eight|nine|ten|dozens?|hundreds?|\w+illions?`,
);
/** Only a promise needs no more than its words. Many writers say "currently" of what never changes. */
const SURE = 0.7;

type Test = (sentence: SentenceReport, words: string) => boolean;

const isLikely: Test = ({ confidence }) => confidence >= SURE;
const saysItPasses: Test = (sentence, words) => {
  const { text } = sentence;
  if (PROMISE.test(text) && !HEDGE.test(text)) return true;
  const state = PASSING_STATE.exec(text);
  if (!state || !isLikely(sentence, words)) return false;
  const clauses = text.slice(0, state.index + state[0].length).split(/[,;:]/);
  return !CONDITION.test(clauses.at(-1) ?? '');
};
const isLikelyNumber: Test = (sentence, words) => isLikely(sentence, words) && NUMBER.test(words);

const BORNE_OUT: Record<ClaimKind, Test> = {
  plan: saysItPasses,
  status: saysItPasses,
  rule: saysItPasses,
  version: ({ text }, words) => LATEST.test(text) && /\d/.test(words),
  post: isLikely,
  record: isLikely,
  price: isLikelyNumber,
  figure: isLikelyNumber,
  age: isLikelyNumber,
  'old-figure': isLikelyNumber,
};

export function isUnsure(sentence: SentenceReport): boolean {
  const { text, verdict, writtenBasis, hasDeadline, claims } = sentence;
  const [claim] = claims;
  if (verdict !== 'expired' || writtenBasis !== 'bound' || hasDeadline || !claim) return false;
  return !BORNE_OUT[claim.kind](sentence, text.slice(claim.start, claim.end));
}
