import { findAsOf } from './as-of.ts';
import { byEnd, findAwaited, findDeadline } from './deadline.ts';
import { interpret } from './interpret.ts';
import { joinClockTimes } from './links.ts';
import type { Mention, Timing } from './mention.ts';
import { maskNames } from './names.ts';
import { placeMentions, timexValue } from './resolve.ts';
import { scan } from './scan.ts';
import type { ResolvedTimes, TimeContext, TimeExpression } from './types.ts';
import { fold } from './words.ts';

export type { Timing } from './mention.ts';

/** Finds a sentence's time expressions. The result depends on no date, so it can be cached. */
export function findTimes(text: string): Timing {
  const folded = fold(text);
  const mentions = joinClockTimes(folded, scan(text, folded));
  if (mentions.length > 0) interpret(maskNames(text, folded), mentions);
  return { mentions };
}

function timexType({ reference, clock }: Mention): TimeExpression['type'] {
  if (reference.kind === 'fixed') return reference.type;
  return clock ? 'TIME' : 'DATE';
}

export function resolveTimes(text: string, { mentions }: Timing, context: TimeContext): ResolvedTimes {
  const periods = placeMentions(mentions, context.anchor);
  const dates = byEnd(mentions, periods);
  return {
    times: mentions.map((mention, index) => ({
      text: text.slice(mention.start, mention.end),
      start: mention.start,
      end: mention.end,
      type: timexType(mention),
      value: timexValue(mention, periods[index] ?? null),
    })),
    asOf: findAsOf(mentions, periods, context.anchor),
    deadline: findDeadline(dates, context),
    awaited: findAwaited(dates, context),
  };
}
