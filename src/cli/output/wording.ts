// How the command words a finding.
import { KINDS } from '../../claims/kinds/index.ts';
import type { Claim } from '../../claims/types.ts';
import { statusOf } from '../../engine/findings.ts';
import { printable } from '../../formats/escape.ts';
import type { FileSentence } from '../../library/report.ts';
import type { Suggestion } from '../../rewrites/types.ts';
import { percent } from '../summary.ts';

/** Also spells out `##[`, which a CI log takes for a command wherever it stands in a line. */
export function inert(text: string): string {
  return printable(text).replace(/##(vso)?\[/g, '##$1\\u005b');
}

/** "probably out of date (95%)" */
export function standing(finding: FileSentence): string {
  const { verdict, confidence, accepted } = finding;
  const remarks = [verdict === 'expired' && percent(confidence), accepted].filter(Boolean);
  return statusOf(finding) + (remarks.length > 0 ? ` (${remarks.join(', ')})` : '');
}

/** Those worth an editor's look, the main one first. */
export function claimsToCheck({ claims }: FileSentence): Claim[] {
  return claims.filter(({ due }, index) => due || (index === 0 && claims[0]?.main));
}

/** Price “£2” */
export function nameClaim({ text }: FileSentence, { kind, start, end }: Claim): string {
  return `${KINDS[kind].label} “${text.slice(start, end)}”`;
}

export function describeSuggestion(text: string, { start, end, options, why }: Suggestion): string {
  const words = `“${text.slice(start, end).trim()}”`;
  const choices = options.map((option) => (option ? `“${option.trim()}”` : 'nothing')).join(' or ');
  return `${choices ? `change ${words} to ${choices}` : `check ${words}`}. ${why}`;
}
