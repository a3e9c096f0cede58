// Which ranges of the page are painted, and how.
import { isHighlighted } from '../../../engine/findings.ts';
import type { Pause } from '../../../page/content/walk.ts';
import type { Span } from '../../../text/span.ts';
import { shownClaims } from '../../claims.ts';
import type { PageFinding } from '../../state.ts';
import type { Judgement } from '../check/judgement.ts';
import type { HighlightKind } from './styles.ts';

// A page with more than this painted is hard to read, so there the claims' words alone stand out.
const CROWDED = { share: 0.12, count: 4 };

/** A finding with its place on the page: its sentence, or the words of an aside. */
export interface Mark {
  finding: PageFinding;
  range: Range;
}

export interface Marks {
  /** What the pointer can rest on, in page order. */
  targets: Mark[];
  ranges: Record<Exclude<HighlightKind, keyof ChosenRanges>, Range[]>;
}

type ChosenRanges = Record<'chosen' | 'chosen-words', Range[]>;

export function markChosen({ pass }: Judgement, finding: PageFinding | undefined): ChosenRanges {
  if (!finding) return { chosen: [], 'chosen-words': [] };
  const rangesOf = (words?: Span): Range[] => [pass.rangeOf(finding.index, words)].filter((range) => range !== null);
  return { chosen: rangesOf(), 'chosen-words': shownClaims(finding).flatMap(rangesOf) };
}

export async function markUp({ pass, findings, inputs, shown }: Judgement, pause: Pause): Promise<Marks> {
  const targets: Mark[] = [];
  const ranges: Marks['ranges'] = { expired: [], sentence: [], aside: [], words: [], strong: [] };
  let painted = 0;
  for (const finding of findings) {
    const sentence = isHighlighted(finding) && pass.rangeOf(finding.index);
    if (sentence) {
      targets.push({ finding, range: sentence });
      ranges.expired.push(sentence);
      painted += finding.text.length;
      // A wiki's tag can expire a sentence in which no claim was found.
      if (!finding.claims.some(({ main }) => main)) ranges.strong.push(sentence);
    }
    for (const claim of finding.dismissed ? [] : shownClaims(finding)) {
      const range = (claim.main ? sentence : inputs.settings.paintsAsides) && pass.rangeOf(finding.index, claim);
      if (!range) continue;
      ranges[claim.main ? (finding.strong ? 'strong' : 'words') : 'aside'].push(range);
      if (!sentence) targets.push({ finding, range });
    }
    await pause();
  }
  const read = shown.reports.reduce((length, report) => length + (report?.text.length ?? 0), 0);
  const isCrowded = ranges.expired.length >= CROWDED.count && painted > read * CROWDED.share;
  return { targets, ranges: { ...ranges, sentence: isCrowded ? [] : ranges.expired } };
}
