const lettersOf = (text: string): string => text.toLowerCase().replace(/\P{L}/gu, '');

/** Plain text has lost its block quotations. This puts `> ` before each line that is part of one. */
export function markQuotedLines(text: string, quotations: readonly string[]): string {
  const quoted = quotations.map(lettersOf).join(' ');
  return text.replace(/^(?!\s*>).+/gm, (line) => {
    const letters = lettersOf(line);
    return letters !== '' && quoted.includes(letters) ? `> ${line}` : line;
  });
}
