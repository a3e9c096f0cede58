/**
 * A copy that holds nothing of the string it was cut from, and takes one byte a character if it can. Engines compile
 * each regular expression apart for one-byte and two-byte text, and JSON is the only copy that narrows.
 */
export function compactCopy(text: string): string {
  return JSON.parse(JSON.stringify(text));
}
