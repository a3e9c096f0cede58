import { type Kind, YEAR } from './kind.ts';

/** Something planned, forecast or awaited: "will open in 2021". */
export const plan: Kind = {
  label: 'Plan',
  plural: 'plans',
  noun: 'A plan or forecast',
  fate: 'are usually settled',
  weight: { main: 0.95, aside: 0.55 },
  dueAfter: YEAR,
};
