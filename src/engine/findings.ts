// What a finding is, and which lists it is in. Every screen and export, and the command, ask here.
import type { SentenceReport } from '../expiry/types.ts';
import type { WikiMarks } from '../page/types.ts';

/** A sentence's report, with what its page and its reader add. */
export interface Finding extends SentenceReport {
  /** Its place among the page's sentences. It can change when the page does. */
  index: number;
  dismissed: boolean;
  quoted?: boolean;
  wiki?: WikiMarks;
}

/** A writer may have `checked` the facts of a draft's sentence. */
type Listable = SentenceReport & { checked?: boolean };

export interface FindingList {
  id: 'expired' | 'expiring' | 'undated' | 'update' | 'reword' | 'current' | 'tagged' | 'worklist';
  /** The list's name, and what one of its sentences is called. */
  label: string;
  status: string;
  about?: string;
  /** What it asks of an editor, if anything. */
  work: 'recheck' | 'reword' | null;
  holds(sentence: Listable): boolean;
}

/** The most pressing list comes first. A sentence is in one list of facts at most, but may also be one to reword. */
const BY_VERDICT: readonly FindingList[] = [
  {
    id: 'expired',
    label: 'Out of date',
    status: 'probably out of date',
    work: 'recheck',
    holds: ({ verdict, checked }) => verdict === 'expired' && !checked,
  },
  {
    id: 'expiring',
    label: 'Expires soon',
    status: 'expires soon',
    about: 'Claims that will probably expire within 30 days.',
    work: 'recheck',
    holds: ({ verdict, checked }) => verdict === 'expiring' && !checked,
  },
  {
    id: 'undated',
    label: 'Age unknown',
    status: 'age unknown',
    about: 'Claims that will expire, but whose age is unknown.',
    work: 'recheck',
    holds: ({ verdict, checked }) => verdict === 'undated' && !checked,
  },
  {
    id: 'update',
    label: 'To update',
    status: 'detail to update',
    about: 'The main point probably holds, but a detail may have moved on.',
    work: 'recheck',
    holds: ({ verdict, claims, checked }) =>
      (verdict === 'lasting' || verdict === 'current') && claims.some(({ due }) => due) && !checked,
  },
  {
    id: 'reword',
    label: 'To reword',
    status: 'date to reword',
    about: 'Wording that depends on when you read it.',
    work: 'reword',
    holds: ({ rewrites, suggestions }) => rewrites.length + suggestions.length > 0,
  },
  {
    id: 'current',
    label: 'Not expired',
    status: 'not expired',
    about: 'Claims that have yet to expire.',
    work: null,
    holds: ({ verdict, claims }) => verdict === 'current' && !claims.some(({ due }) => due),
  },
];

const TAGGED: FindingList = {
  id: 'tagged',
  label: 'Tagged',
  status: 'tagged',
  about: 'Sentences that the wiki’s editors have already dated or marked.',
  work: null,
  holds: ({ tags }) => tags !== undefined,
};

/** A sentence that a wiki's editors have tagged is listed apart. */
export const LISTS: readonly FindingList[] = [
  ...BY_VERDICT.map((list) => ({ ...list, holds: (one: Listable) => !TAGGED.holds(one) && list.holds(one) })),
  TAGGED,
];

/** On a wiki few sentences have a known age, so all that need a check share one list. */
export const WIKI_LISTS: readonly FindingList[] = [
  {
    id: 'worklist',
    label: 'Worklist',
    status: 'to check',
    work: 'recheck',
    holds: (sentence) => !TAGGED.holds(sentence) && needsRecheck(sentence),
  },
  ...LISTS.filter(({ work }) => work !== 'recheck'),
];

export function listsOf(sentence: Listable): FindingList[] {
  return LISTS.filter((list) => list.holds(sentence));
}

/** A finding asks for work, which a tag doesn't do. Other listed sentences are shown only where a reader can browse. */
export function isFinding(sentence: Listable): boolean {
  return BY_VERDICT.some(({ work, holds }) => work !== null && holds(sentence));
}

export function needsRecheck(sentence: Listable): boolean {
  return BY_VERDICT.some(({ work, holds }) => work === 'recheck' && holds(sentence));
}

/** What to call a sentence in a line of text, such as "age unknown". */
export function statusOf(sentence: Listable): string {
  const status = BY_VERDICT.find(({ holds }) => holds(sentence))?.status ?? 'lasting';
  return TAGGED.holds(sentence) ? `${status}, already ${TAGGED.status}` : status;
}

/** Highlighted findings are the ones that the badge counts. */
export function isHighlighted({ verdict, dismissed }: Finding): boolean {
  return verdict === 'expired' && !dismissed;
}

/** What most deserves a check comes first. Equals keep their order. */
export function ranked<Sentence extends SentenceReport>(sentences: readonly Sentence[]): Sentence[] {
  return sentences.toSorted((a, b) => b.priority - a.priority);
}
