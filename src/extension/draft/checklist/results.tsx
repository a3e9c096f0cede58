import type { VNode } from 'preact';
import { ExportMenu } from '../../ui/controls/export-menu.tsx';
import { counted } from '../../ui/dates/describe-date.ts';
import { exportable } from '../saving/exportable.ts';
import type { Session } from '../session.ts';
import { type Checklist, notSkipped } from './checklist.ts';
import { DateList } from './date-list.tsx';
import { FactList } from './fact-list.tsx';

export interface ListProps {
  session: Session;
  list: Checklist;
  /** False while a change is being checked, when an edit could land on the wrong words or give the wrong date. */
  isCurrent: boolean;
}

interface Props extends ListProps {
  /** The list once it is current. */
  latest(): Promise<Checklist | null>;
}

export function Results({ latest, ...props }: Props): VNode {
  const { session, list } = props;
  const isDated = list.check.report.dates.written?.basis === 'exact';
  const dates = notSkipped(list.rewrites).length + notSkipped(list.questions).length;
  const facts = list.facts.filter(({ isChecked }) => !isChecked).length;
  return (
    <>
      <div class="row tally">
        <p aria-live="polite">
          {isDated && (
            <>
              <a href="#dates">{counted(dates, 'date')}</a> to reword,{' '}
            </>
          )}
          <a href="#facts">{counted(facts, 'fact')}</a> to re-check.
        </p>
        <ExportMenu look="quiet push" getReport={() => latest().then((now) => now && exportable(session.draft, now))} />
      </div>
      <DateList {...props} isDated={isDated} count={dates} />
      <FactList {...props} count={facts} />
    </>
  );
}
