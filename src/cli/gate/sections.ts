// The parts of a living document that record the past, such as a README's changelog.
import type { Lines } from '../../formats/types.ts';
import type { FileSentence } from '../../library/report.ts';

const DATE = String.raw`(?:\d{4}-\d\d-\d\d|(?:\d\d?\w* )?[a-z]+\.? (?:\d\d?\w*,? )?\d{4})`;
const VERSION = String.raw`\[?(?:(?:version|release) |v)?\d+\.\d+[\w.-]*\]?`;
const RECORD_HEADING = new RegExp(
  [
    '^(?:change ?log|changes|(?:release |version |revision )?history|release notes|news)$',
    '^(?:expired|removed|past|previous|older|old|archived) (?:\\w+ )?(?:releases|versions|features|notices|announcements)$',
    // "2.1" alone may number a section, so a release has a third part, a word or a date.
    `^(?:\\S+ )?${VERSION}\\W+${DATE}\\W*$|^${DATE}\\W+${VERSION}$|^\\[?(?:(?:version|release) |v)\\d+\\.[\\w.-]+\\]?$|^\\[?\\d+\\.\\d+\\.\\d+\\]?$`,
  ].join('|'),
  'i',
);
const MARKED = /^\s*(?:(#{1,6}|={1,6}) |<h([1-6])\b.{0,200}$)/i;
const UNDERLINE = /^([=\-~^"'`#*+])\1{2,}\s*$/;

/** A report doesn't say how headings nest, so their marks are read from the source's lines. */
export function findRecordSections(sentences: readonly FileSentence[], bytes: Uint8Array): Lines[] {
  if (!sentences.some(({ text }) => text.length < 80 && RECORD_HEADING.test(text))) return [];
  const source = new TextDecoder().decode(bytes).split(/\r\n?|\n/);
  // As in reStructuredText, each new kind of underline is one level deeper.
  const underlines: string[] = [];
  const levelAt = (line: number): number | undefined => {
    const [, marks, figure] = MARKED.exec(source[line - 1] ?? '') ?? [];
    const underline = UNDERLINE.exec(source[line] ?? '')?.[1];
    if (marks || figure || !underline) return marks?.length ?? (figure ? Number(figure) : undefined);
    return underlines.indexOf(underline) + 1 || underlines.push(underline);
  };

  const sections: Lines[] = [];
  let open: (Lines & { level: number }) | undefined;
  for (const { text, line = 0 } of sentences) {
    const level = levelAt(line);
    if (level === undefined || line === open?.first || level > (open?.level ?? level)) continue;
    if (open) open.last = line - 1;
    open = RECORD_HEADING.test(text) ? { first: line, last: source.length, level } : undefined;
    if (open) sections.push(open);
  }
  return sections;
}
