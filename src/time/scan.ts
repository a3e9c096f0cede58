// Runs the rules over a sentence and keeps the longest of the matches that overlap.

import type { Span } from '../text/span.ts';
import { type Mention, surroundings } from './mention.ts';
import { hasSentenceCase } from './names.ts';
import { clockTimes } from './rules/clock.ts';
import { joinedDates, namedDates } from './rules/dates.ts';
import { durations } from './rules/durations.ts';
import { dayRules, unitRules } from './rules/relative.ts';
import type { RuleResult } from './rules/rule.ts';
import { yearParts } from './rules/seasons.ts';
import { sets } from './rules/sets.ts';
import { vagueRules } from './rules/vague.ts';
import { yearRules } from './rules/years.ts';
import { anyOf } from './words.ts';

/** Of two matches with the same span, the earlier set wins. */
const RULE_SETS = [
  namedDates,
  joinedDates,
  yearParts,
  clockTimes,
  sets,
  dayRules,
  unitRules,
  durations,
  yearRules,
  vagueRules,
];

const DATE_MODIFIER = anyOf(`(?:early|late|earlier|later)(?:_in|_on)?_ (?:early|mid|late)[_-]
  (?:the_)?(?:end|start|beginning|middle|rest)_of_`);
const AMOUNT_MODIFIER = anyOf('about_ around_ almost_ nearly_ roughly_ (?:more|less)_than_ at_least_ up_to_');
const MODIFIER = new RegExp(`(?<=\\b(?:(?<date>${DATE_MODIFIER})|(?<amount>${AMOUNT_MODIFIER})))`, 'y');

interface Candidate extends Span {
  reading: RuleResult;
}

function findCandidates(text: string, folded: string): Candidate[] {
  const candidates: Candidate[] = [];
  let caseMatters: boolean | undefined;
  const isCapital = (at: number): boolean => {
    if (!/^[A-Z]/.test(text.charAt(at)) || !/[\w,'] $|[\w'] ["']$/.test(folded.slice(Math.max(0, at - 3), at)))
      return false;
    caseMatters ??= hasSentenceCase(text);
    return caseMatters;
  };
  for (const { trigger, rules } of RULE_SETS) {
    if (!trigger.test(folded)) continue;
    for (const { pattern, read } of rules) {
      for (let match = pattern.exec(folded); match; match = pattern.exec(folded)) {
        const span = { start: match.index, end: pattern.lastIndex };
        const { before, after } = surroundings(folded, span);
        const reading = read(match.groups ?? {}, {
          before,
          after,
          capitalised: isCapital(span.start),
          beforeCapital: isCapital(span.end + 1),
        });
        if (reading) candidates.push({ ...span, reading });
      }
    }
  }
  return candidates;
}

const lengthOf = ({ start, end }: Span): number => end - start;

/** "Friday 8 March 2019" also matches as "Friday", "8 March" and "2019". Each character goes to its longest match. */
function keepLongest(candidates: Candidate[], length: number): Candidate[] {
  if (candidates.length < 2) return candidates;
  const taken = new Uint8Array(length);
  const kept: Candidate[] = [];
  for (const candidate of candidates.toSorted((a, b) => lengthOf(b) - lengthOf(a))) {
    const characters = taken.subarray(candidate.start, candidate.end);
    if (characters.includes(1)) continue;
    characters.fill(1);
    kept.push(candidate);
  }
  return kept.sort((a, b) => a.start - b.start);
}

function modifierLength(folded: string, { start, reading }: Candidate): number {
  MODIFIER.lastIndex = start;
  const { date = '', amount = '' } = MODIFIER.exec(folded)?.groups ?? {};
  if (reading.kind === 'fixed') return reading.type === 'DURATION' ? amount.length : 0;
  return reading.kind === 'shift' && reading.counted ? amount.length : date.length;
}

export function scan(text: string, folded: string): Mention[] {
  let previousEnd = 0;
  return keepLongest(findCandidates(text, folded), text.length).map((candidate) => {
    const { start, end, reading } = candidate;
    const { clock, ...reference } = reading;
    const modified = start - modifierLength(folded, candidate);
    const span = { start: modified < previousEnd ? start : modified, end };
    previousEnd = end;
    return { ...span, core: { start, end }, reference, clock, tense: 'unknown', direction: 'nearest' };
  });
}
