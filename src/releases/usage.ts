// Decides from the words around a release whether the reader is told to use it. When unsure, it is only a mention.
import type { Span } from '../text/span.ts';
import type { Usage } from './types.ts';

const pattern = (source: string): RegExp => new RegExp(source, 'i');

/** No cue lies further from its release than this many characters. */
const REACH = 160;

const LATER = 'later|newer|higher|above|greater|better|up|upwards?|onwards?|beyond|over|more recent|subsequent';
const MINIMUM_AFTER = pattern(
  `^(?:\\s?\\+|(?:\\s[\\w.]+){0,3}?(?:\\s\\([^)]{1,30}\\))?,?\\s\\(?(?:(?:or|and|&) (?:an?y?(?:thing)? )?(?:${LATER})|onwards?|upwards?)\\b|,?\\s\\(?(?:(?:at |as |is )?(?:a |the )?minimum|at least|is the (?:oldest|lowest))\\b|\\s\\([^)]{1,30} or (?:${LATER})\\))`,
);
const MINIMUM_BEFORE = pattern(
  `(?:\\b(?:at least|minimum|no (?:older|earlier|lower) than|(?:newer|later|higher|greater) than)\\b[^,;]{0,40}|(?:>=?|≥)\\s?)$`,
);

/** The words that may stand between a verb and its object: "install [the 64-bit build of] Python 3.6". */
const FILLER = `(?:(?:an?|the|one|two|your|either|both|only|fresh|clean|new|latest|working|stable|official|standard|(?:32|64)-bit|Microsoft|Google|Mozilla|Apple|Oracle|Apache|(?:version|copy|build|release|installation|install) of|(?:server|machine|computer|PC|system|VM|host|device)s? (?:running|with)|[\\w.+-]+(?: [\\d.]+)?(?:,|,? and|,? or)) ){0,5}`;
const GET = '(?:re)?install|use|download|get|grab|select|choose|pick|run|launch|boot|set up|create|start|open';
const MOVE_TO = '(?:upgrade|update|switch|migrate|move|downgrade)(?: [\\w.]+){0,3}? to|stick (?:to|with)';
/** "Open the page in …", "build it with …" */
const WORK_IN =
  '(?:open|view|run|build|compile|install|deploy|set up|configure|load)(?: [\\w.-]+){1,4}? (?:in|with|using|on|under)';
const ACTION = `(?:(?:${GET}|stay on) (?:and|or) )?(?:${GET}|${MOVE_TO}|${WORK_IN})`;
const OPENING = `(?:^\\W*|[:;,] |\\bplease )(?:(?:first|then|next|now|please|just|simply|finally|also|so),? )*`;
const OBLIGED = "(?:will |'ll |also |first |then |still )*(?:must|should|need to|have to|want to)(?: first| also)?";
const THIS_TEXT = '(?:tutorial|guide|article|post|example|course|book|walkthrough|instructions|steps|lesson|chapter)s?';

const USE_BEFORE = pattern(
  `(?:${[
    `${OPENING}${ACTION}`,
    `\\b(?:how to|be sure to|make sure to|remember to|time (?:soon )?to|let's|let us) ${ACTION}`,
    `\\byou ?${OBLIGED} (?:${ACTION}|have|be (?:running|using|on))`,
    `(?<!that )\\byou ?(?:will |'ll |also |first |just |only |are going to |'re going to )*(?:need|require)(?: is)?`,
    `\\b(?:make sure|ensure|check|verify|assumes?|assuming)(?: that)? you(?: have(?: installed)?|(?:'re| are) (?:running|using|on)| use| install| select)`,
    `\\b(?:requires|(?:it|this|that|which) needs|requirements?:|prerequisites?:)`,
    `\\b(?:we|I) (?:\\w+ly )?(?:recommend|suggest)(?: that)?(?: you)?(?: (?:using|installing|running|(?:upgrading|updating|switching) to|${ACTION}))?`,
    `\\b(?:we|I) (?:\\w+ly )?(?:recommend|encourage|advise|urge)(?: that)? (?:you|everyone|(?:all )?users)(?: to)? ${ACTION}`,
    `\\b(?:recommended|encouraged|advised|best|advisable) to ${ACTION}`,
    `\\b(?:this|these) ${THIS_TEXT},? (?:(?:we|I|you) ?)?(?:will |'ll |are |'re |am |'m )?(?:be |going to )?(?:uses?|using|assumes?|install)`,
    `\\bbest viewed (?:in|with|using)`,
  ].join('|')}) ${FILLER}$`,
);
const USE_AFTER = pattern(
  `^ (?:(?:is|are) (?:also |\\w+ly )?(?:required|needed|recommended|a prerequisite)|(?:must|should|needs to|has to) be (?:installed|used))\\b`,
);

/** Within the release's own clause, these take the instruction back or make it depend on the reader's case. */
const WITHDRAWN = pattern(
  `n't\\b|\\b(?:not|no|never|avoid|stop|without|instead of|rather than|if|unless|whether|when|whenever|who|would|used to|previously|formerly|originally|said|told)\\b`,
);
/** "Python 3.6 or earlier", "Python 2 syntax", "Windows 7's menu", "Windows XP-style" */
const NOT_THE_RELEASE = pattern(
  `^(?:'s|-\\w|,? \\(?(?:or|and) (?:earlier|older|below|lower|before|prior)| (?:not|never|users?|style|syntax|features?|support|compatibility|mode|themes?|drivers?|apps?|code|to \\d)\\b)`,
);
/** The sentence itself says that the release is old. */
const WARNING = pattern(
  `\\b(?:end[- ]of[- ](?:life|support)|EOL|no longer|unsupported|deprecated|obsolete|outdated|legacy|discontinued|retired)\\b`,
);

/** One spelling for apostrophes and spaces, without the marks of emphasis and code. */
const plain = (text: string): string => text.replaceAll('’', "'").replace(/[`*]/g, '').replace(/\s/g, ' ');

export function usageOf(text: string, { start, end }: Span): Usage {
  const before = plain(`${start > REACH ? 'x' : ''}${text.slice(Math.max(0, start - REACH), start)}`);
  const after = plain(text.slice(end, end + REACH));
  if (MINIMUM_AFTER.test(after) || MINIMUM_BEFORE.test(before)) return 'minimum';
  if (!USE_BEFORE.test(before) && !USE_AFTER.test(after)) return 'mention';
  const clause = before.split(/[,;:] /).at(-1) ?? '';
  const isQuestion = /\?\W*$/.test(after);
  const isWithdrawn = WITHDRAWN.test(clause) || NOT_THE_RELEASE.test(after) || WARNING.test(before + after);
  return isQuestion || isWithdrawn ? 'mention' : 'use';
}
