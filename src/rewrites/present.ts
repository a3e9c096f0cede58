// Turns "currently" and its kin into "as of March 2019".

import type { Span } from '../text/span.ts';
import { type Mention, type Surroundings, surroundings } from '../time/mention.ts';
import { anyOf, contains, countWords, endsWith, SPEECH, startsWith } from '../time/words.ts';
import type { Rewrite } from './types.ts';

const KIN = /^(?:currently|presently|at present|at the moment|right now|at the time of (?:this )?writing|now)$/;
/** Words that are capitalised only because they open the sentence. */
const COMMON_OPENER = new RegExp(
  `^${anyOf('the an? i it its he his she her they their we our there this these those some most many all no only both about over more one two three')} `,
);

/** "The currently selected tab" and "if it is currently running" hold at any time. */
const isGeneric = contains(
  anyOf(`if whether unless when whenever while once returns? you your (?:that|which|who|what)_(?:is|are)(?=_$)
    function method thread variable parameter`),
);
const hasGenericState = startsWith(
  '(?:being )?(?:selected|active|logged|executing|focused|loaded|installed|displayed|visible)',
);
const followsAuxiliary = endsWith("(?:is|are|am|has|have|does|do|can)(?:n't| not)?|cannot|[a-z]+'(?:s|re|m)");
const precedesVerb = startsWith(
  "is|are|has|have|do|does|can|cannot|[a-z]+n't|[a-z]+[^s\\W]s|live|work|serve|play|own|hold|use|employ|lead|stand|operate",
);
const followsModifierSlot = endsWith('the|an?|its|their|of|for|as|until|by|from|to');
/** "Now" often marks a step or a change, so only a count or a standing is dated. */
const precedesStanding = startsWith(
  'employs|lives|resides|serves as|stands at|owns|plays for|operates|numbers|costs|(?:has|have) (?:about |over |more than |nearly )?\\d[\\d,.]*|works (?:at|for)',
);
const followsBe = endsWith('is|are');
const precedesState = startsWith(
  '(?:about |over |worth )?[$£€]?\\d[\\d,.]*|closed|shut|open to|home to|part of|owned|based|used as|under construction',
);
/** "The current mayor", unlike "the current directory", is whoever it was at the time. */
const precedesOffice = startsWith(
  `${anyOf(`mayor president prime_minister governor chair(?:man|woman)? leader ceo chief_executive owner manager coach
    director head champion (?:record_)?holder population`)}(?: of(?: [a-z]+){1,3})? is`,
);
const hasClause = contains(`${SPEECH}|who|which|that|and|but|because|although|though|was|were`);

function isDatable(words: string, { tense }: Mention, { before, after }: Surroundings): boolean {
  if (words === 'current') return before === 'the ' && precedesOffice(after);
  if (!KIN.test(words) || isGeneric(before) || hasGenericState(after) || followsModifierSlot(before)) return false;
  if (words === 'now') return precedesStanding(after) || (followsBe(before) && precedesState(after));
  const opensOrCloses = !/[a-z]/.test(before) || /^[.!]?$/.test(after) || words.includes(' ');
  if (opensOrCloses)
    return (
      tense === 'present' ||
      tense === 'timetable' ||
      tense === 'perfect' ||
      tense === 'plan' ||
      (tense === 'unknown' && words !== 'right now')
    );
  return followsAuxiliary(before) || precedesVerb(after);
}

/**
 * The date goes first or last in a simple sentence, and otherwise stands between commas. One edit covers the whole
 * move, so it can be applied alone. It stays within `room`, which no other edit touches.
 */
export function rewritePresent(
  text: string,
  folded: string,
  mention: Mention,
  date: string,
  room: Span,
): Rewrite | null {
  const { start, end } = mention;
  const around = surroundings(folded, mention);
  const { before, after } = around;
  if (!isDatable(folded.slice(start, end), mention, around) || folded.endsWith('?')) return null;
  const asOf = `as of ${date}`;
  if (/^[,.;:!)]|^$/.test(after)) return { start, end, replacement: asOf };
  if (!/[a-z\d)%] $/.test(before)) return { start, end, replacement: `${asOf},` };
  const isPlain = (words: string): boolean => !/[,;:()"—]| - /.test(words) && !hasClause(words);
  if (
    room.start === 0 &&
    countWords(before) <= 8 &&
    before.length === start &&
    COMMON_OPENER.test(before) &&
    isPlain(before)
  ) {
    return {
      start: 0,
      end: end + 1,
      replacement: `${asOf}, ${before.startsWith('i ') ? 'I' : folded.charAt(0)}${text.slice(1, start)}`,
    };
  }
  const rest = after.replace(/[.!]$/, '');
  if (
    room.end === text.length &&
    end + after.length === text.length &&
    countWords(rest) <= 10 &&
    isPlain(rest) &&
    !/\.[a-z]$/.test(rest)
  ) {
    return { start, end: end + rest.length, replacement: `${text.slice(end + 1, end + rest.length)} ${asOf}` };
  }
  return { start: start - 1, end, replacement: `, ${asOf},` };
}
