// What the writer does with the checklist.
import { EditorView } from '@codemirror/view';
import { carry, editsBetween, movesOf } from '../../../formats/saving/differences.ts';
import type { Rewrite } from '../../../rewrites/types.ts';
import type { Span } from '../../../text/span.ts';
import { afterAccepting, outside, type Settled } from '../editor/settled.ts';
import type { Session } from '../session.ts';
import { type Checklist, openMentions, settingsKey } from './checklist.ts';

/** The checklist stays on show while newer typing is checked. */
function placesNow(session: Session, { check }: Checklist, spans: readonly Span[]): Span[] {
  const moves = movesOf(editsBetween(check.text, session.draft.text));
  return spans.map((span) => carry(moves, span, 'after'));
}

export function show(session: Session, list: Checklist, span: Span): void {
  const [{ start, end } = span] = placesNow(session, list, [span]);
  session.view.dom.scrollIntoView({ block: 'nearest' });
  session.view.dispatch({
    selection: { anchor: start, head: end },
    effects: EditorView.scrollIntoView(start, { y: 'center' }),
  });
  session.view.focus();
}

export function settle(
  session: Session,
  list: Checklist,
  spans: Span[],
  as: 'checked' | 'skipped',
  isOn: boolean,
): void {
  const places = placesNow(session, list, spans);
  const { settled } = session.draft;
  if (isOn) {
    session.edit({ settled: [...settled, ...places.map((place) => ({ ...place, as }))] });
    return;
  }
  const isLifted = (mark: Settled): boolean => (mark.as === 'skipped') === (as === 'skipped');
  session.edit({
    settled: [...settled.filter((mark) => !isLifted(mark)), ...outside(settled.filter(isLifted), places)],
  });
}

/** Makes edits of the checked text. `checked` are the claims that they put right. */
export function accept(session: Session, list: Checklist, edits: readonly Rewrite[], checked: Span[] = []): void {
  const { text, settled } = session.draft;
  if (list.check.text !== text) return;
  const changes = session.view.state.changes(
    edits.map(({ start, end, replacement }) => ({ from: start, to: end, insert: replacement })),
  );
  const open = openMentions(list).map(({ sentence }) => sentence.span);
  const marks: Settled[] = [
    ...settled.filter(({ as }) => as !== 'reviewed'),
    ...checked.map((span) => ({ ...span, as: 'checked' as const })),
    ...outside([{ start: 0, end: text.length, as: 'reviewed' as const }], open),
  ];
  session.edit({ settled: afterAccepting(marks, changes), reviewedFor: settingsKey(list.check) }, changes);
}
