import { type Kind, YEAR } from './kind.ts';

/** A rank, or being the only or the latest: "the tallest building". */
export const record: Kind = {
  label: 'Record',
  plural: 'records',
  noun: 'A record or ranking',
  fate: 'are usually overtaken',
  weight: { main: 0.8, aside: 0.55 },
  dueAfter: 3 * YEAR,
  note: ({ when }) => when && `It stood so in ${when}, and may since have been overtaken.`,
};
