import type { PartialDate } from '../../calendar/index.ts';

/** What a note may draw on. */
export interface NoteFacts {
  /** The claim's own words. */
  words: string;
  /** When it was written, in words: "March 2019", "March 2019 or earlier". */
  when: string | null;
  /** The years since it was written, if the date is known. A bound gives only the least that they can be. */
  elapsed: { years: number; isLeast: boolean } | null;
  /** The past date that its sentence ties it to. */
  tiedTo: PartialDate | null;
}

export interface Kind {
  /** Its name on a card, and for several: "Price", "prices". */
  label: string;
  plural: string;
  /** Opens a note: "A price". */
  noun: string;
  /** What happens to claims like it: they "usually change" within a year. */
  fate: string;
  /** How much a stale one misleads, from 0 to 1, as a sentence's main point and in passing. */
  weight: { main: number; aside: number };
  /** The age in days at which one made in passing needs a touch. */
  dueAfter: number;
  /** A note that says more than the kind and the date, where the facts allow. */
  note?(facts: NoteFacts): string | null;
}

export const YEAR = 365;
