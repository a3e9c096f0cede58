// The checklist's marks in the editor. They follow their words as the writer types, until the next check replaces them.
import { type Range, StateEffect, StateField } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView } from '@codemirror/view';
import type { Span } from '../../../text/span.ts';
import { type HighlightKind, LOOKS } from '../../content/highlights/styles.ts';
import type { HighlightStyle } from '../../storage.ts';
import { type Checklist, notSkipped, openMentions } from '../checklist/checklist.ts';
import { outside } from './settled.ts';

export const setDecorations = StateEffect.define<DecorationSet>();

export const decorations = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, { effects, changes }) =>
    effects.find((effect) => effect.is(setDecorations))?.value ?? marks.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

/** Word and HTML are edited as words alone, so their headings and block quotations are shown by style. */
function lineStyles({ check: { text, reading }, sentences }: Checklist): Range<Decoration>[] {
  return reading.page.sentences.flatMap(({ role, block, quoted }, index, all) => {
    const span = sentences[index]?.span;
    if (!span || all[index - 1]?.block === block) return [];
    const isBlockQuote = quoted && reading.locate(index, { start: 0, end: 1 }) === null;
    const look = isBlockQuote ? 'quotation' : (role === 'title' || role === 'heading') && role;
    return look ? [Decoration.line({ class: look }).range(text.lastIndexOf('\n', span.start) + 1)] : [];
  });
}

export function decorate(list: Checklist, style: HighlightStyle): DecorationSet {
  const mark = ({ start, end }: Span, name: string, look?: HighlightKind): Range<Decoration>[] => {
    const attributes = look && { style: LOOKS[style][look] };
    return end > start ? [Decoration.mark({ class: name, attributes }).range(start, end)] : [];
  };
  const dates = notSkipped(list.rewrites).map(({ span }) => span);
  const questions = notSkipped(list.questions).map(({ span }) => span);
  const claims = openMentions(list).map(({ span, claim, sentence }) => ({
    ...span,
    isStrong: claim.main && sentence.strong,
  }));
  // Where a date is part of a claim, the date's mark is the one on show.
  const facts = outside(claims, [...dates, ...questions]);
  const marks = [
    ...lineStyles(list),
    ...facts.flatMap((span) => mark(span, 'fact-mark', span.isStrong ? 'strong' : 'words')),
    ...dates.flatMap((span) => mark(span, 'date-mark')),
    ...questions.flatMap((span) => mark(span, 'date-mark question')),
  ];
  return Decoration.set(marks, true);
}
