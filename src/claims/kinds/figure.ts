import { type Kind, YEAR } from './kind.ts';

/** A count, share or rate offered as current: "3,000 people". */
export const figure: Kind = {
  label: 'Figure',
  plural: 'figures',
  noun: 'A figure',
  fate: 'usually change',
  weight: { main: 0.95, aside: 0.7 },
  dueAfter: YEAR,
};
