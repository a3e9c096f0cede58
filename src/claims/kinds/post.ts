import { type Kind, YEAR } from './kind.ts';

/** Who holds an office, plays for a club or owns a firm: "President". */
export const post: Kind = {
  label: 'Role',
  plural: 'roles',
  noun: 'A role',
  fate: 'usually change hands',
  weight: { main: 0.85, aside: 0.5 },
  dueAfter: 3 * YEAR,
  note: ({ when }) => when && `A role held in ${when}; it may have changed hands.`,
};
