import { type Kind, YEAR } from './kind.ts';

/** A price, wage or valuation offered as current: "$250 a month". */
export const price: Kind = {
  label: 'Price',
  plural: 'prices',
  noun: 'A price',
  fate: 'usually change',
  weight: { main: 1, aside: 0.7 },
  dueAfter: YEAR,
};
