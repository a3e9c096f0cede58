/** "a, b and c". The first `Intl.ListFormat` in a page's process would block it for 15 to 30 ms. */
export function joinWithAnd(items: readonly string[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}
