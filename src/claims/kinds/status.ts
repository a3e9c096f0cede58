import { type Kind, YEAR } from './kind.ts';

/** A state that is likely to end: "is closed". */
export const status: Kind = {
  label: 'Situation',
  plural: 'situations',
  noun: 'A situation',
  fate: 'usually change',
  weight: { main: 0.9, aside: 0.5 },
  dueAfter: 2 * YEAR,
  note: ({ when }) => when && `How things stood in ${when}.`,
};
