import type { DateStyle } from '../../src/calendar/index.ts';
import { readText } from '../../src/page/text.ts';
import type { PageDates, Written } from '../../src/page/types.ts';
import { applyRewrites, createRewriter } from '../../src/rewrites/index.ts';
import { findTimes } from '../../src/time/index.ts';

interface Options {
  on?: string | null;
  style?: DateStyle;
  source?: Written['source'];
  dates?: Partial<PageDates>;
}

/** A text's edits with offsets in the whole of it. By default it was written on Wednesday 6 March 2019. */
export function edit(
  input: string,
  { on = '2019-03-06', style = 'day-first', source = 'metadata', dates }: Options = {},
) {
  const { page, inputOffset } = readText(input);
  const analyses = page.sentences.map(({ text }) => ({ timing: findTimes(text) }));
  const rewrite = createRewriter({ ...page, dates: { ...page.dates, ...dates } }, analyses, style);
  const edits = page.sentences.map((_, index) => rewrite(index, on ? { date: on, source, basis: 'exact' } : null));
  const placed = <Edit extends { start: number; end: number }>(lists: Edit[][]) =>
    lists.flatMap((list, index) =>
      list.map((one) => ({ ...one, start: inputOffset(index, one.start), end: inputOffset(index, one.end) })),
    );
  const rewrites = placed(edits.map((one) => one.rewrites));
  const suggestions = placed(edits.map((one) => one.suggestions));
  return { rewrites, suggestions, rewritten: applyRewrites(input, rewrites) };
}
