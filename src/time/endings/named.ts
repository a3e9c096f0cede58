// Dates that the sentence itself calls a deadline: "the deadline is April 15, 2026", "entries close on 1 May 2026".
import { hasOwnYear, type Mention } from '../mention.ts';
import { anyOf, contains, endsWith } from '../words.ts';
import { hasOtherEvent, type MentionSetting } from './place.ts';

const DEADLINE = anyOf(`deadlines? cut-?off (?:closing|due|expiry|expiration|end|target|completion)_date
  (?:last|final)_(?:day|date|chance)_(?:to|for)`);
const LINK = '(?: (?:on|at|by|in|until|of|midnight|noon|[\\d:.]+ ?[ap]\\.?m\\.?|[a-z]{2,3}t)){0,4}';

const hasDeadline = contains(DEADLINE);
const followsCopula = endsWith(`(?:is|are|remains|falls)(?: now| still| currently)?${LINK}`);
const followsLabel = endsWith(`(?:${DEADLINE}(?: [a-z]+){0,3}|due|expires|closes|(?:apply|register) by) ?[:—-]`);
const followsClosing = endsWith(
  `${anyOf(`applications? entries submissions nominations registrations? enroll?ment voting polls bids bookings consultation
    offer sale promotion competition contest`)}(?: [a-z]+){0,3}? (?:closes?|ends?|expires?)${LINK}`,
);
const followsDemand = endsWith(
  `(?:(?:must|needs? to|ha(?:ve|s) to)(?: be)?|^|please) ?(?:appl|regist|submi|file|enrol|claim|renew|receiv|postmark|respond|repl|pay|paid)[a-z]*(?: [a-z]+){0,6} (?:by|no later than)|ha(?:ve|s) until`,
);

/** With no year, "the deadline is April 15" may hold every year, so it is left to the rules for the present tense. */
export function isNamedDeadline({ reference }: Mention, { before, gap }: MentionSetting): boolean {
  if (!hasOwnYear(reference) || hasOtherEvent(gap.replace('later than', ''))) return false;
  return (
    (hasDeadline(before) && followsCopula(before)) ||
    followsLabel(before) ||
    followsClosing(before) ||
    followsDemand(before)
  );
}
