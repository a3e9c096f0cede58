// A state that calls itself temporary is a claim, whatever the networks make of words that they have seldom seen.
import type { Span } from '../text/span.ts';

/** The chance that such a state is its sentence's main point. It is set by judgement, not measured. */
export const TEMPORARY_CHANCE = 0.9;

const TEMPORARY =
  /\b(?:is|are|remains?) (?:temporarily (?:closed|shut|suspended|unavailable|out of \w+|on hold|housed|based|located)|\w+(?: \w+){0,2} (?:until further notice|for the time being))\b/i;
/** "If the server is temporarily unavailable, …" tells what always happens. */
const GENERAL = /\b(?:if|when|whenever|unless|whether|each|every|during|means|indicates)\b/i;

export function temporaryState(text: string): Span | null {
  const match = TEMPORARY.exec(text);
  if (!match || GENERAL.test(text)) return null;
  return { start: match.index, end: match.index + match[0].length };
}
