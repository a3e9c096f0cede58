export interface Table {
  title: string;
  /** The first row is the heading. */
  rows: string[][];
  note?: string;
}

export function percent(share: number): string {
  return (100 * share).toFixed(1);
}

/** Our figure, with the published one in brackets. */
export function beside(ours: number, published: number | undefined): string {
  return published === undefined ? percent(ours) : `${percent(ours)} (${published.toFixed(1)})`;
}
