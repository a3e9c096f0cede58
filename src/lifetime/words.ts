/** Runs of letters or digits. A clitic is a word of its own: "we'll" is "we" and "'ll". */
export const WORD = /[\p{L}\p{N}]+|(?<=\p{L})['’]\p{L}+/gu;

export function wordsOf(text: string): string[] {
  return text.toLowerCase().replaceAll('’', "'").match(WORD) ?? [];
}
