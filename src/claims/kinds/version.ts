import { type Kind, YEAR } from './kind.ts';

/** A release named as the one to use: "Python 3.6". */
export const version: Kind = {
  label: 'Version',
  plural: 'versions',
  noun: 'A version',
  fate: 'are usually superseded',
  weight: { main: 0.95, aside: 0.55 },
  dueAfter: 2 * YEAR,
  note: ({ when }) => when && `A version named in ${when}; there may be a newer one.`,
};
