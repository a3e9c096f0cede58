import { type Kind, YEAR } from './kind.ts';

/** A law, policy or limit in force: "need a visa". */
export const rule: Kind = {
  label: 'Rule',
  plural: 'rules',
  noun: 'A rule',
  fate: 'usually change',
  weight: { main: 0.9, aside: 0.55 },
  dueAfter: 5 * YEAR,
  note: ({ when }) => when && `A rule in force in ${when}.`,
};
