// A line of code that pins an unsupported release is a finding, in the shape of a sentence's report.
import type { Day } from '../calendar/index.ts';
import type { Claim } from '../claims/types.ts';
import type { CodeBlock } from '../formats/types.ts';
import { findReleasesInCode, hasEnded, lastSupportedDay, supportNote } from '../releases/index.ts';
import type { FileSentence } from './report.ts';

/** The table is sure of the release, but the line may be an example of what not to write. */
const CONFIDENCE = 0.9;

export function checkCode(blocks: readonly CodeBlock[], today: Day): FileSentence[] {
  return blocks.flatMap(({ text, line, ignored }) =>
    text.split('\n').flatMap((source, offset) => {
      const finding = checkLine(source.trim(), today);
      if (!finding) return [];
      return { ...finding, line: line + offset, lastLine: line + offset, ...(ignored && { accepted: 'comment' }) };
    }),
  );
}

function checkLine(text: string, today: Day): FileSentence | null {
  const ended = findReleasesInCode(text).filter((release) => hasEnded(release, today));
  if (!ended[0]) return null;
  const claims = ended.map(
    (release, index): Claim => ({
      start: release.start,
      end: release.end,
      kind: 'version',
      note: supportNote(release, today) ?? '',
      main: index === 0,
      due: true,
      asOf: null,
    }),
  );
  const expiresOn = lastSupportedDay(ended[0]);
  return {
    text,
    lifetime: { hours: 0, days: 0, weeks: 0, months: 0, years: 1, lasting: 0, none: 0 },
    orientation: 'present',
    writtenOn: null,
    writtenBasis: null,
    writtenSource: null,
    expiresOn,
    hasDeadline: expiresOn !== null,
    verdict: 'expired',
    confidence: CONFIDENCE,
    strong: true,
    reason: claims.map(({ note }) => note).join(' '),
    claims,
    priority: CONFIDENCE,
    times: [],
    rewrites: [],
    suggestions: [],
    cues: [],
  };
}
