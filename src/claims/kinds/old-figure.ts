import { formatDate } from '../../calendar/index.ts';
import { type Kind, YEAR } from './kind.ts';

/** A statistic for a stated past date, of something that is measured again: "3,000 people" at the 2010 census. */
export const oldFigure: Kind = {
  label: 'Old figure',
  plural: 'old figures',
  noun: 'A figure for a past date',
  fate: 'are usually superseded',
  weight: { main: 0.9, aside: 0.9 },
  dueAfter: 2 * YEAR,
  note({ tiedTo, when }) {
    if (tiedTo) return `A figure for ${formatDate(tiedTo.slice(0, 7))}; there is probably a newer one.`;
    return when && `A figure reported in ${when}; there is probably a newer one.`;
  },
};
