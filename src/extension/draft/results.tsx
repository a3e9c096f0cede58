import type { VNode } from 'preact';
import type { Rewrite } from '../../rewrites/types.ts';
import type { Span } from '../../text/span.ts';
import { ExportMenu } from '../ui/controls/export-menu.tsx';
import { counted } from '../ui/dates/describe-date.ts';
import type { TextCheck } from '../ui/hooks/use-check.ts';
import { titleOf } from './drafts-menu.tsx';
import { DateList, FactList } from './lists.tsx';
import type { Session } from './session.ts';
import { type Tasks, unsettled } from './tasks.ts';

interface Props {
  session: Session;
  check: TextCheck;
  tasks: Tasks;
  isCurrent: boolean;
  onShow(span: Span): void;
  onAccept(edits: Rewrite[]): void;
}

export function Results({
  session,
  check: { text, reading, report },
  tasks,
  isCurrent,
  onShow,
  onAccept,
}: Props): VNode {
  const settled = new Set(session.draft.settled);
  const onSettle = (key: string, isSettled: boolean): void => {
    const others = session.draft.settled.filter((other) => other !== key);
    session.edit({ settled: isSettled ? [...others, key] : others });
  };
  const lists = { tasks, settled, dateStyle: reading.page.dateStyle, onShow, onSettle };
  const open = (list: 'facts' | 'dates'): number => tasks[list].filter(({ key }) => !settled.has(key)).length;
  const jump = (id: string, label: string): VNode => (
    <a href={`#${id}`}>
      <b>{label}</b>
    </a>
  );

  return (
    <>
      <div class="row">
        <p aria-live="polite">
          {jump('dates', counted(open('dates'), 'date'))} to reword, {jump('facts', counted(open('facts'), 'fact'))} to
          re-check.
        </p>
        <ExportMenu
          look="quiet push"
          getReport={() => ({
            ...report,
            title: report.title ?? titleOf(text),
            sentences: unsettled(report.sentences, settled),
          })}
        />
      </div>
      <DateList
        {...lists}
        isDated={report.dates.written?.basis === 'exact'}
        isCurrent={isCurrent}
        onAccept={onAccept}
      />
      <FactList {...lists} />
    </>
  );
}
