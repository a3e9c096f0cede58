// Turns "currently" and its kin into "as of March 2019".
import { formatDate, type PartialDate } from '../../calendar/index.ts';
import { holds, type Span } from '../../text/span.ts';
import { findVerbs } from '../../time/verbs.ts';
import { anyOf, contains, countWords, endsWith, SPEECH, startsWith } from '../../time/words.ts';
import { chanceOfDate, EVEN, PRESENT_WORD, SURE } from '../sense.ts';
import { IN_REPLY, MAX_SUBJECT_WORDS, type Proposal, type Setting, type Spot, UNDATED } from '../spot.ts';

/** Below this chance, "now" is a turn of speech and no date at all. */
const WORTH_ASKING = 0.25;
const MAX_TAIL_WORDS = 8;

const PERSON_IS = /(?:\b[Ss]?[Hh]e|\p{Lu}\p{Ll}+ \p{Lu}\p{Ll}+) is $/u;
/** "The tasks that are currently running" are whichever are running when it is read. */
const PICKS_OUT = /\bthat (?:is|are) (?:not )?$/;
const isConditional = contains('if|whether|unless|when|whenever|once|you|your');
const followsAuxiliary = endsWith("(?:is|are|am|has|have|does|do|can)(?:n't| not)?|cannot|[a-z]+'(?:s|re|m)");
const precedesVerb = startsWith(
  "is|are|has|have|do|does|can|cannot|[a-z]+n't|[a-z]+[^s\\W]s|(?![a-z]*(?:ed|ing|ly|able)\\b)[a-z]+",
);
const followsModifierSlot = endsWith('the|an?|its|their|of|for|as|until|by|from|to|than|only');
const followsPreposition = endsWith('until|till|as of');
const precedesParticiple = startsWith('[a-z]{2,}(?:[^e]ed|ing)|available');
const followsArticle = endsWith('the|its|their|his|her');
const opensWithLink = contains(
  '^(?:but|and|so|yet|however|also|still|then|as|while|though|although|since|because|with|in|on|at|for|by)',
);
const hasClause = contains(
  `${SPEECH}|who|which|that|what|where|how|why|and|but|because|although|though|while|as|so|than|was|were`,
);
/** "The current mayor", unlike "the current directory", is whoever it was at the time. */
const precedesOffice = startsWith(
  `${anyOf(`mayor president prime_minister governor chair(?:man|woman)? leader ceo chief_executive owner manager coach
    director head champion (?:record_)?holder population`)}(?: of(?: [a-z]+){1,3})? is`,
);
/** "Now" often marks a change, which "as of" would lose. Only a count or a standing is as well said without it. */
const precedesStanding = startsWith(
  'employs|lives|resides|serves as|stands at|owns|plays for|operates|works (?:at|for)|closed|(?:has |have |costs |worth )?(?:about |over |more than |nearly )?[$£€]?\\d[\\d,.]*',
);

interface Placing extends Span {
  words(asOf: string): string;
  isSure: boolean;
}

function isPlain(words: string): boolean {
  return !/[,;:()"—]| - /.test(words) && !hasClause(words);
}

/** "The firm currently has" becomes "As of March 2019, the firm has". */
function atFront({ text, before, after, start, end }: Spot, { isName }: Setting): Placing | null {
  const subject = before.replace(/(?:\b(?:is|are|am|has|have|does|do|can)(?:n't| not)?|'(?:s|re|m)) $/, '');
  const isSubject =
    /\w/.test(subject) &&
    before.length === start &&
    countWords(subject) <= MAX_SUBJECT_WORDS &&
    isPlain(before) &&
    !opensWithLink(before);
  const isMainVerb = followsAuxiliary(before) || precedesVerb(after);
  if (!isSubject || !isMainVerb || !after.startsWith(' ') || findVerbs(subject).length > 0) return null;
  const [first = '', second = ''] = text.match(/[\p{L}\p{N}]+/gu) ?? [];
  const keepsCapital = isName(first) ?? (/^\p{Lu}/u.test(second) ? true : null);
  if (keepsCapital === null || !text.startsWith(first)) return null;
  const opening = keepsCapital ? text.slice(0, start) : text.charAt(0).toLowerCase() + text.slice(1, start);
  return { start: 0, end: end + 1, words: (asOf) => `${asOf}, ${opening}`, isSure: true };
}

/** "The firm, which is currently shut." becomes "The firm, which is shut as of March 2019." */
function atEnd({ text, before, after, start, end }: Spot): Placing | null {
  const rest = after.replace(/\.$/, '');
  const isTail = end + after.length === text.length && /^ .*[\w%]$/.test(rest) && !/\.[a-z]$/.test(rest);
  const isShort =
    countWords(rest) <= MAX_TAIL_WORDS && isPlain(rest) && !/ (?:to|in|on|for|until|since|by|with|of)$/.test(rest);
  const hasTense = followsAuxiliary(before) || /^ (?:has|have|is|are|[a-z]+[^s\W]s) /.test(after);
  if (!isTail || !isShort || !hasTense || PICKS_OUT.test(before)) return null;
  const kept = text.slice(end + 1, end + rest.length);
  return { start, end: end + rest.length, words: (asOf) => `${kept} ${asOf}`, isSure: true };
}

function inPlace({ mention, before, after, start, end, words }: Spot): Placing {
  const isPresent = /^(?:present|timetable|perfect|plan|unknown)$/.test(mention.tense);
  const bare = (asOf: string): string => asOf.replace('as of ', '');
  if (followsPreposition(before)) return { start, end, words: bare, isSure: false };
  // "The currently inflated prices" and "the students currently enrolled".
  const isInNounPhrase =
    followsArticle(before) || (/\w $/.test(before) && !followsAuxiliary(before) && precedesParticiple(after));
  if (isInNounPhrase && words !== 'current') return { start, end, words: () => 'then', isSure: false };
  if (!/[a-z\d]/.test(before) || /^(?:but|and|however,) $/.test(before)) {
    return {
      start,
      end,
      words: (asOf) => (after.startsWith(',') ? asOf : `${asOf},`),
      isSure: isPresent && words !== 'now',
    };
  }
  if (/^[,.;:!)]|^$/.test(after)) {
    return {
      start,
      end,
      words: (asOf) => asOf,
      isSure: mention.tense === 'present' && after === '.' && isPlain(before),
    };
  }
  if (!/[a-z\d)%] $/.test(before)) return { start, end, words: (asOf) => `${asOf},`, isSure: false };
  return { start: start - 1, end, words: (asOf) => `, ${asOf},`, isSure: false };
}

function doubtPresent(spot: Spot, { isVouchedFor, isHeading }: Setting, others: readonly Spot[]): string | null {
  const { words, before, after, folded } = spot;
  if (!isVouchedFor) return 'The date is only that of an edit, so check that this held then.';
  if (others.some(({ period, mention }) => period || mention.asOf)) return 'The sentence has another date.';
  // "Right now" is as often urgency as time, and a month is too long for it.
  const isState = words === 'now' ? precedesStanding(after) : words !== 'right now' && chanceOfDate(spot) >= SURE;
  const isStatement = !isHeading && !/[?!]$/.test(folded) && !isConditional(before);
  return isState && isStatement && (words === 'current' || !followsModifierSlot(before))
    ? null
    : 'It may not describe the time of writing.';
}

/** "Now" is more often a turn of speech, a step in a tutorial or the time of a story than the time of writing. */
function isWorthAsking(spot: Spot): boolean {
  const { text, start, words, before, after, mention } = spot;
  if (words !== 'now') return !isConditional(before) || chanceOfDate(spot) >= EVEN;
  if (precedesStanding(after) || PERSON_IS.test(text.slice(0, start))) return true;
  if (mention.tense === 'past' || isConditional(before) || /\b(?:for|from|by) $/.test(before)) return false;
  return chanceOfDate(spot) >= (/[a-z]/.test(before) ? WORTH_ASKING : EVEN);
}

/** `room` is the stretch that no other edit or quotation touches. */
export function proposePresent(spot: Spot, setting: Setting, others: readonly Spot[], room: Span): Proposal | null {
  const { words, before, after } = spot;
  const isOffice = words === 'current' && before === 'the ' && precedesOffice(after);
  const isKin = PRESENT_WORD.test(words) || words.endsWith(' writing');
  if (!isOffice && !isKin) return null;
  if (!isOffice && !isWorthAsking(spot)) return null;
  if (others.some(({ mention }) => mention.asOf)) return null;
  const { anchor } = setting;
  if (!anchor) return { start: spot.start, end: spot.end, options: [], why: UNDATED };
  const fits = (placing: Placing | null): placing is Placing => placing !== null && holds(room, placing);
  const placing = [atFront(spot, setting), atEnd(spot)].find(fits) ?? inPlace(spot);
  const month = (date: PartialDate): string => formatDate(date.slice(0, 7));
  const rivals = setting.rivals().filter((rival) => month(rival.anchor) !== month(anchor));
  const dates = [anchor, ...rivals.map((rival) => rival.anchor)];
  const why =
    doubtPresent(spot, setting, others) ??
    rivals[0]?.why ??
    (setting.mayBeReply ? IN_REPLY : null) ??
    (placing.isSure ? null : 'The sentence may need recasting.');
  return {
    start: placing.start,
    end: placing.end,
    options: dates.map((date) => placing.words(`as of ${month(date)}`)),
    why,
  };
}
