// Pages that are kept up rather than published once. They get new dates over old words, and new words under old dates.
import type { Page } from '../../page/types.ts';
import type { ParagraphSentence } from '../../text/paragraphs.ts';
import { contains, fold } from '../../time/words.ts';

/** A `ranking` of products is redated most of all. Other `evergreen` pages advise or sell. The rest are left as they were. */
export type Genre = 'ranking' | 'evergreen' | 'dated';

const RANKING_TITLE =
  /^(?:our |my )?(?:best|top \d+)\b|\b(?:the|\d+) best\b(?! (?:of|part|way|thing)\b)|\balternatives\b|\bbuy(?:ing|er'?s) guide\b/;
const EVERGREEN_TITLE = new RegExp(
  [
    String.raw`^(?:the )?\d\d? (?:[\w'-]+ ){0,4}(?:ways|tips|things|reasons|ideas|steps|tools|apps|places|examples|mistakes)\b`,
    String.raw`(?:^|: )(?:how (?:to|much (?:does|do|is|should)|do (?:i|you))|what (?:is|are)|should (?:i|you))\b`,
    String.raw`\b(?:guide (?:to|for)|(?:beginner'?s|complete|ultimate|travel) guide|tips (?:for|to|on))\b`,
    String.raw`\b(?:pros and cons|faqs?|frequently asked questions|testimonials)\b|^(?:about us|pricing|our services)\b`,
  ].join('|'),
);
const addressesReader = contains("you|your|yours|you're|you'll|yourself");
const sells = contains(
  'buy (?:now|on|at|from)|shop now|add to (?:cart|basket)|check (?:the )?price|free (?:trial|quote|consultation|shipping|delivery)|(?:book|request|schedule) a (?:demo|call|quote|consultation)|our (?:customers|clients|pick|top picks?)|best (?:overall|for)|pros:?$|cons:?$',
);
const cites = contains('said|told|announced|spokes(?:man|woman|person)|reported');
const announces = contains(
  "(?:pleased|happy|excited|proud|thrilled|delighted) to (?:announce|share|introduce)|today,? we(?:'re| are| have)? (?:announc|launch|releas|introduc)[a-z]+|(?:announced|released|launched) today|today announced",
);
/** Words meant to last don't open with the news of the week. */
const datesItself = contains(
  '(?<!(?:every|each|black|cyber) )(?:mon|tues|wednes|thurs|fri|satur|sun)day|yesterday|last night|this (?:morning|afternoon|evening)|(?:this|last|next) week(?:end)?',
);
const QUOTATION = /"[^"]*(?:"|$)/g;
/** An announcement or a diary shows itself within this many sentences. */
const OPENING = 6;
/** Shares of a page's sentences. A sign counts only if several show it. */
const REPORT_SHARE = 0.06;
const ADVICE_SHARE = 0.25;
const SALES_SHARE = 0.02;
const SEVERAL = 3;

function titleOf(sentences: readonly ParagraphSentence[]): string {
  return fold(sentences.find(({ role }) => role === 'title')?.text ?? sentences[0]?.text ?? '');
}

export function findGenre(sentences: readonly ParagraphSentence[]): Genre {
  const own = sentences.filter(({ quoted }) => !quoted).map(({ text }) => fold(text).replace(QUOTATION, ''));
  const abounds = (shows: (text: string) => boolean, share: number): boolean =>
    own.filter((text) => shows(text)).length >= Math.max(SEVERAL, share * own.length);
  if (abounds(cites, REPORT_SHARE) || own.slice(0, OPENING).some((text) => announces(text) || datesItself(text)))
    return 'dated';
  const title = titleOf(sentences);
  if (RANKING_TITLE.test(title)) return 'ranking';
  const isEvergreen =
    EVERGREEN_TITLE.test(title) || abounds(addressesReader, ADVICE_SHARE) || abounds(sells, SALES_SHARE);
  return isEvergreen ? 'evergreen' : 'dated';
}

/** A date in an address stays, and a site that records a revision beside the first date doesn't write over that. */
function keepsFirstDate({ url, dates: { published, modified } }: Page): boolean {
  if (!published) return false;
  return url?.includes(`/${published.date.slice(0, 4)}/`) || (modified !== null && modified.date > published.date);
}

export function mayBeRedated(page: Page, genre: Genre): boolean {
  // A guide that names a year was written for it.
  if (/\b20\d\d\b/.test(titleOf(page.sentences))) return false;
  return genre === 'ranking' || (genre === 'evergreen' && !keepsFirstDate(page));
}
