// The draft as the editor's state. Its dates, ticks and skips are part of that, so one Undo covers them all.
import { history, invertedEffects } from '@codemirror/commands';
import { EditorState, type Extension, StateEffect, StateField, type Transaction } from '@codemirror/state';
import type { Draft } from '../../../formats/draft.ts';
import { BLANK, type StoredDraft } from '../storing/store.ts';
import { afterTyping, type Cutting } from './settled.ts';

export type OpenDraft = Omit<StoredDraft, 'fileName' | 'savedAt'> & Pick<Draft, 'file'>;
export type Details = Omit<OpenDraft, 'text'>;

/** With less than this share of a story left, it is another story. */
const LEAST_KEPT = 0.2;
const FEWEST_WORDS = 3;

export const setDetails = StateEffect.define<Partial<Details>>();

const draftField = StateField.define<{ draft: OpenDraft; cutting: Cutting | null }>({
  create: () => ({ draft: BLANK, cutting: null }),
  update(value, change) {
    let { draft, cutting } = value;
    if (change.docChanged) {
      const moved = afterTyping(draft.settled, change, cutting);
      draft = { ...draft, text: change.newDoc.toString(), settled: moved.settled };
      cutting = moved.cutting;
    }
    for (const effect of change.effects) if (effect.is(setDetails)) draft = { ...draft, ...effect.value };
    return draft === value.draft ? value : { draft, cutting };
  },
});

export function draftOf(state: EditorState): OpenDraft {
  return state.field(draftField).draft;
}

const undoableDetails = invertedEffects.of(({ docChanged, effects, startState }) => {
  if (!docChanged && !effects.some((effect) => effect.is(setDetails))) return [];
  const { text: _, ...details } = draftOf(startState);
  return [setDetails.of(details)];
});

export function createState(contents: Partial<OpenDraft>, extensions: Extension = []): EditorState {
  const { fileName: _name, savedAt: _time, ...blank } = BLANK;
  const field = draftField.init(({ doc }) => ({
    draft: { ...blank, ...contents, text: doc.toString() },
    cutting: null,
  }));
  return EditorState.create({ doc: contents.text, extensions: [field, history(), undoableDetails, extensions] });
}

/** How many characters of the story a stroke of the writer's has left, if it took nearly all of them. Otherwise null. */
export function remainsOfStory(change: Transaction): number | null {
  if (!['input', 'delete'].some((event) => change.isUserEvent(event)) || change.isUserEvent('input.replace'))
    return null;
  const { text } = draftOf(change.startState);
  let kept = 0;
  change.changes.iterGaps((_from, _to, length) => {
    kept += length;
  });
  if (kept >= text.length * LEAST_KEPT || change.newDoc.eq(change.startState.doc)) return null;
  return text.trim().split(/\s+/, FEWEST_WORDS).length === FEWEST_WORDS ? kept : null;
}
