// How the mentions of one sentence lean on each other: "5 p.m. on Friday", "from March to June 2019", "a year later".
import { hasOwnYear, isBare, type Mention } from './mention.ts';

const RANGE = /^ ?(?:-|to|and|or|through|until|till|and on|into|&) ?$/;
const LIST = /^,(?: and| or)? $/;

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
  const gap = between(folded, first, second);
  // "Friday, Saturday and Sunday" is a list, but in "on Friday, 2020 will end" the comma closes a phrase.
  const isAlike = first.reference.kind === second.reference.kind && namesDay(first) === namesDay(second);
  return RANGE.test(gap) || (isAlike && LIST.test(gap));
}

function isFullDate(mention: Mention | undefined): boolean {
  return mention?.reference.kind === 'named' && hasOwnYear(mention.reference);
}

type Link = Pick<Mention, 'base' | 'direction'>;

/** A bare month or weekday takes its place from the other end of its range, or from the story's last full date. */
function linkBare(folded: string, mentions: Mention[], index: number, storyIndex: number): Link | undefined {
  const [previous, mention, next] = [mentions[index - 1], mentions[index], mentions[index + 1]];
  if (!mention || !isBare(mention.reference)) return undefined;
  const { reference, direction, tense } = mention;
  if (isFullDate(next) && formsRange(folded, mention, next)) return { base: index + 1, direction: 'back' };
  const closesRange = previous?.reference.kind === reference.kind && formsRange(folded, previous, mention);
  if (closesRange && direction !== 'back') return { base: index - 1, direction: 'forward' };
  const continuesStory = isFullDate(mentions[storyIndex]) && tense === 'past' && reference.kind === 'named';
  return continuesStory ? { base: storyIndex, direction: 'forward' } : undefined;
}

/** "In 2005 she moved, and in November she married." */
function inheritOpeningYear(folded: string, { reference, tense }: Mention, opening: Mention | undefined): void {
  if (opening?.reference.kind !== 'years' || opening.start !== 3 || !folded.startsWith('in ')) return;
  if (reference.kind === 'named' && isBare(reference) && tense === 'past') reference.year = opening.reference.from;
}

/** Sets `base` on each mention that counts from another. */
export function linkMentions(folded: string, mentions: Mention[]): void {
  let dayIndex = mentions.findIndex(namesDay);
  let storyIndex = -1;
  for (const [index, mention] of mentions.entries()) {
    const { reference } = mention;
    if (isClockOnly(mention)) {
      if (dayIndex >= 0) mention.base = dayIndex;
    } else if (reference.kind !== 'fixed') {
      const link = linkBare(folded, mentions, index, storyIndex);
      if (link) Object.assign(mention, link, { loose: false });
      else if (storyIndex === 0) inheritOpeningYear(folded, mention, mentions[0]);
      if (reference.kind === 'shift' && reference.from === 'story' && storyIndex >= 0) mention.base = storyIndex;
      if (namesDay(mention)) dayIndex = index;
      storyIndex = index;
    }
  }
}
