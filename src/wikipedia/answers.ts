// What an answer means for the verdict, and how it reads.

import { type DateStyle, formatDate } from '../calendar/index.ts';
import type { SentenceReport } from '../expiry/types.ts';
import type { Written } from '../page/types.ts';
import type { Answer } from './types.ts';

export function writtenOf(answer: Answer): Written | null {
  if (!('day' in answer)) return null;
  const isExact = answer.kind === 'added' || answer.kind === 'changed' || answer.kind === 'created';
  return { date: answer.day, source: 'history', basis: isExact ? 'exact' : 'bound' };
}

export function isOpen(answer: Answer | undefined): boolean {
  return answer === undefined || answer.kind === 'unfinished';
}

/** Whether the history could change a verdict. A sentence's own "as of" outranks it. */
export function needsAge({ verdict, writtenSource }: SentenceReport): boolean {
  return verdict !== 'lasting' && writtenSource !== 'as-of';
}

export function describeAnswer(answer: Answer, style: DateStyle): string {
  switch (answer.kind) {
    case 'not-in-source':
      return 'No date found: some of this sentence is not in the article’s own wikitext. It probably comes from a template.';
    case 'repeated':
      return 'No date found: this sentence appears more than once, so its history is ambiguous.';
    case 'too-short':
      return 'No date found: this is too short to recognise in older revisions.';
  }
  const day = formatDate(answer.day, style);
  switch (answer.kind) {
    case 'added':
      return `Added on ${day}.`;
    case 'changed':
      return `Added on ${day}. Before that, a sentence like it had another number or name.`;
    case 'created':
      return `In the article since its first revision, on ${day}.`;
    case 'reworded':
      return `Reworded on ${day}. A similar sentence goes back to ${formatDate(answer.similarSince.day, style)}.`;
    case 'hidden':
      return answer.absentOn
        ? `Written between ${formatDate(answer.absentOn, style)} and ${day}. The revisions in between are hidden.`
        : `Written on ${day} or earlier. The revisions before that are hidden.`;
    case 'unfinished':
      return `Written on ${day} or earlier. The search has not finished.`;
  }
}
