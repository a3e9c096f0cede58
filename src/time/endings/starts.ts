// Dates on which something begins. They end nothing: "beginning in 2026, loans will be taxed" holds long after.
import type { Surroundings } from '../mention.ts';
import { anyOf, endsWith, startsWith } from '../words.ts';

const START = anyOf('from after starting beginning commencing effective as_of');
/** "Starting [as early as the] 2026 season", "beginning [in tax year] 2026". */
const HEDGE = anyOf(`in on at from with the around about sometime as_(?:early|soon)_as on_or_about
  (?:tax|school|academic|model|plan)_year`);

const followsStart = endsWith(`${START}(?: ${HEDGE}){0,3}`);
const precedesOpenEnd = startsWith(
  'and (?:beyond|after|later)|or (?:later|beyond)|on(?:wards?)?(?=[,.])|onwards?|at the earliest',
);

export function isStart({ before, after }: Surroundings): boolean {
  return followsStart(before) || precedesOpenEnd(after);
}
