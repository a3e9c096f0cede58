// Ties a title or an age to the time of writing. Only a person knows whether it has changed since.
import type { Claim } from '../claims/types.ts';
import { nameAfter } from './people.ts';
import type { Suggestion } from './types.ts';

const IS_TIED = /\b(?:then|former|ex|late|at the time)\b/i;
const APPOSITION_END = /^(?:[,.)]|$)/;
/** The capitalised words that lead up to a title belong to it: "US President", "Acme Corp. Chief Executive". */
const TITLE_START = /(?:\p{Lu}[\p{L}.&-]* )*$/u;
const SENTENCE_OPENER = /^(?:(?:But|And|When|If|While|As|Then|Now|The|On|In|At|For|With|After|\p{L}*day) )+/u;

type Offer = Omit<Suggestion, 'why'>;

function offerForTitle(text: string, claim: Claim): Offer {
  const lead = TITLE_START.exec(text.slice(0, claim.start))?.[0].replace(SENTENCE_OPENER, '') ?? '';
  const start = claim.start - lead.length;
  const title = text.slice(start, claim.end).replace(/^the /i, '');
  const then = claim.end - title.length === 0 ? 'Then' : 'then';
  return {
    start: claim.end - title.length,
    end: claim.end,
    options: [`${then}${title.includes(' ') ? ' ' : '-'}${title}`],
  };
}

function offerFor(text: string, claim: Claim): Offer | null {
  const { start, end, kind } = claim;
  const [before, words, after] = [text.slice(0, start), text.slice(start, end), text.slice(end)];
  if (IS_TIED.test(before.slice(-12) + words + after.slice(0, 13))) return null;
  if (kind === 'post' && nameAfter(text, claim)) return offerForTitle(text, claim);
  if (kind === 'age' && /^\w+-year-old$/.test(words)) {
    return /\b(?:the|his|her|their|its) $/i.test(before) ? { start, end, options: [`then ${words}`] } : null;
  }
  const isBareAge = kind === 'age' && /^(?:aged? )?\d{1,3}(?: years old)?$/.test(words);
  const standsBeside = /(?:, |\()(?:aged? |the |an? )?(?:\S+['’]s )?$/.test(before) && APPOSITION_END.test(after);
  return standsBeside && (isBareAge || kind === 'post') ? { start, end, options: [`${words} at the time`] } : null;
}

export function offersFor(text: string, claims: readonly Claim[]): Suggestion[] {
  return claims.flatMap((claim) => {
    const offer = claim.due && offerFor(text, claim);
    const why =
      claim.kind === 'age' ? 'This was the age when it was written.' : 'The post may have changed hands since.';
    return offer ? [{ ...offer, why }] : [];
  });
}
