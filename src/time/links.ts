// How the mentions of one sentence lean on each other: "5 p.m. on Friday", "from March to June 2019", "a year later".
import { hasOwnYear, type Mention, pointsFromNow } from './mention.ts';

const RANGE = /^ ?(?:-|to|and|or|through|until|till|and on|into) ?$/;

function between(folded: string, first: Mention, second: Mention): string {
  return folded.slice(first.end, second.start);
}

function isClockOnly({ reference, clock }: Mention): boolean {
  return clock !== undefined && reference.kind === 'shift' && reference.from === 'probably-now';
}

function namesDay(mention: Mention): boolean {
  const { reference } = mention;
  if (reference.kind === 'shift') return reference.unit === 'day' && !isClockOnly(mention);
  return reference.kind === 'named'
    ? reference.day !== undefined
    : reference.kind === 'weekday' && reference.weekday !== 'weekend';
}

/** Makes one mention of a clock time and the day that follows it. */
export function joinClockTimes(folded: string, mentions: Mention[]): Mention[] {
  const joined: Mention[] = [];
  for (const mention of mentions) {
    const previous = joined.at(-1);
    if (
      previous &&
      isClockOnly(previous) &&
      namesDay(mention) &&
      /^,? (?:on )?$/.test(between(folded, previous, mention))
    ) {
      joined[joined.length - 1] = { ...mention, start: previous.start, clock: previous.clock };
    } else {
      joined.push(mention);
    }
  }
  return joined;
}

export function formsRange(folded: string, first: Mention | undefined, second: Mention | undefined): boolean {
  if (!first || !second || first.reference.kind === 'fixed' || second.reference.kind === 'fixed') return false;
  return RANGE.test(between(folded, first, second));
}

/** Sets `base` on each mention that counts from another. */
export function linkMentions(folded: string, mentions: Mention[]): void {
  const firstDay = mentions.findIndex(namesDay);
  let lastDate: number | undefined;
  mentions.forEach((mention, index) => {
    const { reference } = mention;
    const [previous, next] = [mentions[index - 1], mentions[index + 1]];
    const story = lastDate === undefined ? undefined : mentions[lastDate];
    const isBare =
      (reference.kind === 'named' || reference.kind === 'weekday') &&
      !hasOwnYear(reference) &&
      !pointsFromNow(reference);
    if (isClockOnly(mention)) {
      if (firstDay >= 0) mention.base = story && namesDay(story) ? lastDate : firstDay;
      return;
    }
    if (reference.kind === 'shift' && reference.from === 'story') {
      mention.base = lastDate;
    } else if (
      isBare &&
      next?.reference.kind === 'named' &&
      hasOwnYear(next.reference) &&
      formsRange(folded, mention, next)
    ) {
      Object.assign(mention, { base: index + 1, direction: 'back', loose: false });
    } else if (
      isBare &&
      previous?.reference.kind === reference.kind &&
      formsRange(folded, previous, mention) &&
      mention.direction !== 'back'
    ) {
      Object.assign(mention, { base: index - 1, direction: 'forward', loose: false });
    } else if (
      isBare &&
      story?.reference.kind === 'named' &&
      hasOwnYear(story.reference) &&
      mention.tense === 'past' &&
      reference.kind === 'named'
    ) {
      Object.assign(mention, { base: lastDate, direction: 'forward', loose: false });
    }
    if (reference.kind !== 'fixed') lastDate = index;
  });
}
