import { Transaction } from '@codemirror/state';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Day } from '../../../calendar/index.ts';
import type { Sensitivity } from '../../../expiry/types.ts';
import { type Checking, useCheck } from '../../ui/hooks/use-check.ts';
import { setDetails } from '../editor/state.ts';
import type { Session } from '../session.ts';
import { placeOldKeys } from '../storing/old-keys.ts';
import { type Checklist, createChecklist } from './checklist.ts';

const TYPING_DELAY_MS = 350;

interface Listing extends Checking {
  list: Checklist | null;
  /** Waits for the check of the draft as it now is. Null if that fails. */
  latest(): Promise<Checklist | null>;
}

/** While newer text is being checked the last list stands, so a keystroke costs no work here. */
export function useChecklist(session: Session, today: Day, sensitivity: Sensitivity): Listing {
  const { text, format, file, writtenOn, runsOn, dateStyle, settled, reviewedFor, oldKeys } = session.draft;
  const checking = useCheck(
    { id: session.keeper.id, text, format, file },
    { today: runsOn ?? today, published: writtenOn ?? undefined, dateStyle: dateStyle ?? undefined, sensitivity },
    session.isTyping ? TYPING_DELAY_MS : 0,
  );
  const { check, isCurrent } = checking;
  const last = useRef<Checklist | null>(null);
  const list = useMemo(() => {
    if (!check || check.text === text) last.current = check && createChecklist(check, { settled, reviewedFor });
    return last.current;
  }, [check, text, settled, reviewedFor]);

  useLayoutEffect(() => {
    if (!list || !isCurrent || oldKeys.length === 0) return;
    session.view.dispatch({
      effects: setDetails.of({ settled: [...settled, ...placeOldKeys(oldKeys, list)], oldKeys: [] }),
      annotations: Transaction.addToHistory.of(false),
    });
  }, [list, isCurrent, oldKeys]);

  const waiting = useRef<((list: Checklist | null) => void)[]>([]);
  useLayoutEffect(() => {
    if (isCurrent) for (const resolve of waiting.current.splice(0)) resolve(list);
  });
  const latest = (): Promise<Checklist | null> =>
    new Promise((resolve) => {
      waiting.current.push(resolve);
      void session.onChange();
    });
  return { ...checking, list, latest };
}
