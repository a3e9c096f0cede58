// The smallest edits that stop a page's sentences depending on the day they are read.
import type { DateStyle, PartialDate } from '../calendar/index.ts';
import type { Claim } from '../claims/types.ts';
import type { Page, Written } from '../page/types.ts';
import { quotedAt } from '../text/quotes.ts';
import { overlap } from '../text/span.ts';
import type { Timing } from '../time/mention.ts';
import { placeMentions } from '../time/resolve.ts';
import { createNameTest } from './context/capitals.ts';
import { findGenre, type Genre, mayBeRedated } from './context/genre.ts';
import { findOutlook, type Outlook } from './context/outlook.ts';
import { rivalsIn, titleRival, updateRival } from './context/rivals.ts';
import { findReplies } from './context/thread.ts';
import { findVoices } from './context/voices.ts';
import { offersFor } from './offers.ts';
import { editSentence, NEIGHBOURS } from './sentence.ts';
import type { Dated, Rival, Setting } from './spot.ts';
import type { Edits } from './types.ts';

export { applyRewrites } from './apply.ts';

/** The number of sentences before one that may set its story in another time. */
const LEAD_UP = 3;
/** Each rival adds an option to every question. */
const MOST_RIVALS = 3;

/** Takes a sentence's place on the page, when it was written (before any "as of" of its own), and its claims. */
export type Rewriter = (index: number, written: Written | null, claims?: readonly Claim[]) => Edits;

/** The date was given for these very words, so nothing else on the page bears on it. */
function isOwnDate(written: Written | null): boolean {
  return written?.source === 'user' || written?.source === 'post' || written?.source === 'history';
}

/** What is learnt of the whole page is worked out when a sentence first needs it. */
export function createRewriter(
  page: Page,
  analyses: readonly ({ timing: Timing } | undefined)[],
  dateStyle: DateStyle,
): Rewriter {
  const { sentences } = page;
  const mentionsOf = (index: number): Timing['mentions'] => analyses[index]?.timing.mentions ?? [];
  const isName = createNameTest(sentences);
  const firstReply = findReplies(sentences);
  let voices: ReturnType<typeof findVoices> | undefined;
  let genre: Genre | undefined;
  let isInDoubt: boolean | undefined;
  const genreOf = (): Genre => (genre ??= findGenre(sentences));
  const isDateInDoubt = (): boolean => (isInDoubt ??= mayBeRedated(page, genreOf()));
  const outlooks = new Map<PartialDate, Outlook>();
  const rivalsByDate = new Map<PartialDate, Rival[]>();

  function findRivals(written: Written): Rival[] {
    const { date, source } = written;
    // A wiki's sentences each have their own day, so one says nothing of another's.
    if (source === 'history') return [];
    const rivals = sentences.flatMap(({ text, posted, quoted }, index) => {
      const isOfThatDay = source === 'post' ? posted?.date === date : !posted || posted.date === date;
      return isOfThatDay && !quoted ? rivalsIn(text, mentionsOf(index), date) : [];
    });
    const updates = isOwnDate(written)
      ? []
      : [...updateRival(page.dates, date, genreOf()), ...titleRival(sentences[0], date)];
    return [...new Map([...updates, ...rivals].map((rival) => [rival.anchor, rival])).values()].slice(0, MOST_RIVALS);
  }

  function rivalsOf(written: Written): Rival[] {
    const rivals = rivalsByDate.get(written.date) ?? findRivals(written);
    rivalsByDate.set(written.date, rivals);
    return rivals;
  }

  function outlookOf(written: Written): Outlook {
    if (!outlooks.has(written.date)) outlooks.set(written.date, findOutlook(sentences, written.date));
    return outlooks.get(written.date) ?? null;
  }

  function leadUpTo(index: number, anchor: PartialDate | null): Dated[] {
    return Array.from({ length: LEAD_UP }, (_, step) => mentionsOf(index - LEAD_UP + step)).flatMap((mentions) => {
      const periods = placeMentions(mentions, anchor);
      return mentions.map((mention, at) => ({ mention, period: periods[at] ?? null })).slice(-NEIGHBOURS);
    });
  }

  return (index, written, claims = []) => {
    const [sentence, mentions] = [sentences[index], mentionsOf(index)];
    if (!sentence || (mentions.length === 0 && claims.length === 0)) return { rewrites: [], suggestions: [] };
    const { text, role, quoted = false, code = [] } = sentence;
    const anchor = written?.basis === 'exact' ? written.date : null;
    let leadUp: Dated[] | undefined;
    const setting: Setting = {
      anchor,
      dateStyle,
      isVouchedFor: written?.source !== 'history',
      isHeading: role === 'title' || role === 'heading',
      mayBeReply: index >= firstReply && !isOwnDate(written),
      mayBeRedated: () => !isOwnDate(written) && isDateInDoubt(),
      rivals: () => (written ? rivalsOf(written) : []),
      leadUp: () => (leadUp ??= leadUpTo(index, anchor)),
      isName,
      outlook: () => written && outlookOf(written),
    };
    voices ??= findVoices(sentences);
    const [inMarks, spokenFrom = Infinity] = [quotedAt(text, quoted), voices.get(sentence)];
    const isQuoted = (offset: number): boolean => offset >= spokenFrom || inMarks(offset);
    const { rewrites, suggestions } = editSentence(text, mentions, setting, { isQuoted, code });
    for (const offer of offersFor(text, claims)) {
      const isFree = ![...rewrites, ...suggestions, ...code].some((span) => overlap(span, offer));
      if (isFree && !isQuoted(offer.start)) suggestions.push(offer);
    }
    return { rewrites, suggestions: suggestions.sort((a, b) => a.start - b.start) };
  };
}
