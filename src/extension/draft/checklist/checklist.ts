// What a checked draft asks of its writer. The lists, the marks in the editor, exports and comments all show this.
import { type ClaimMention, type Fact, isOffer, listFacts, wordsAbout } from '../../../engine/facts.ts';
import type { SentenceReport } from '../../../expiry/types.ts';
import type { Rewrite, Suggestion } from '../../../rewrites/types.ts';
import { overlap, type Span } from '../../../text/span.ts';
import type { TextCheck } from '../../ui/hooks/use-check.ts';
import type { Settlement } from '../editor/settled.ts';
import type { Details } from '../editor/state.ts';

/** A sentence's report, with its number and its place in the draft. */
export interface DraftSentence extends SentenceReport {
  index: number;
  span: Span;
}

export interface PlacedEdit<Edit extends Span> {
  sentence: DraftSentence;
  edit: Edit;
  /** The words that it is about. Never empty. */
  span: Span;
  /** What it replaces in the draft, or null if it has to be made by hand. */
  target: Span | null;
  isSkipped: boolean;
}

export interface PlacedMention extends ClaimMention<DraftSentence> {
  span: Span;
  isChecked: boolean;
  offer?: PlacedEdit<Suggestion>;
}

export interface ListedFact extends Fact<DraftSentence> {
  mentions: [PlacedMention, ...PlacedMention[]];
  isChecked: boolean;
}

export interface Checklist {
  check: TextCheck;
  sentences: DraftSentence[];
  facts: ListedFact[];
  rewrites: PlacedEdit<Rewrite>[];
  questions: PlacedEdit<Suggestion>[];
}

/** All that decides which claims are due, other than the text. */
export function settingsKey({ settings: { today, published, sensitivity } }: TextCheck): string {
  return [today, published, sensitivity].join(' ');
}

export function stillOpen({ mentions }: ListedFact): PlacedMention[] {
  return mentions.filter(({ isChecked }) => !isChecked);
}

export function openMentions({ facts }: Checklist): PlacedMention[] {
  return facts.flatMap(stillOpen);
}

export function notSkipped<Edit extends Span>(edits: readonly PlacedEdit<Edit>[]): PlacedEdit<Edit>[] {
  return edits.filter(({ isSkipped }) => !isSkipped);
}

export function createChecklist(check: TextCheck, details: Pick<Details, 'settled' | 'reviewedFor'>): Checklist {
  const { reading, report } = check;
  const marked = (outcome: Settlement): Span[] => details.settled.filter(({ as }) => as === outcome);
  const [checked, skipped] = [marked('checked'), marked('skipped')];
  const reviewed = details.reviewedFor === settingsKey(check) ? marked('reviewed') : [];
  const sentences = report.sentences.map((sentence, index) => ({
    ...sentence,
    index,
    span: reading.spans[index] as Span,
  }));

  const placeEdit = <Edit extends Span>(sentence: DraftSentence, edit: Edit): PlacedEdit<Edit> => {
    const span = reading.place(sentence.index, wordsAbout(sentence.text, edit));
    const isSkipped = skipped.some((mark) => overlap(mark, span));
    return { sentence, edit, span, target: reading.locate(sentence.index, edit), isSkipped };
  };
  const placeMention = ({ sentence, claim }: ClaimMention<DraftSentence>): PlacedMention[] => {
    const span = reading.place(sentence.index, claim);
    const isChecked = checked.some((mark) => overlap(mark, span));
    if (!isChecked && reviewed.some(({ start, end }) => start <= sentence.span.start && end >= sentence.span.end))
      return [];
    const offer = sentence.suggestions.find((one) => overlap(one, claim) && isOffer(sentence, one));
    return [{ sentence, claim, span, isChecked, offer: offer && placeEdit(sentence, offer) }];
  };

  return {
    check,
    sentences,
    facts: listFacts(sentences).flatMap((fact): ListedFact[] => {
      const [first, ...others] = fact.mentions.flatMap(placeMention);
      const isChecked = first?.isChecked === true && others.every((other) => other.isChecked);
      return first ? [{ ...fact, kind: first.claim.kind, mentions: [first, ...others], isChecked }] : [];
    }),
    rewrites: sentences.flatMap((sentence) => sentence.rewrites.map((rewrite) => placeEdit(sentence, rewrite))),
    questions: sentences.flatMap((sentence) =>
      sentence.suggestions.filter((one) => !isOffer(sentence, one)).map((one) => placeEdit(sentence, one)),
    ),
  };
}
