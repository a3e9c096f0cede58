import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { type DateStyle, formatDate, isPartialDate } from '../../calendar/index.ts';
import type { Rewrite } from '../../rewrites/types.ts';
import type { Span } from '../../text/span.ts';
import { Button } from '../ui/controls/index.tsx';
import { LongList } from '../ui/controls/long-list.tsx';
import { type Dismissal, FindingCard, SentenceCard } from '../ui/findings/finding.tsx';
import { Marked, Reworded } from '../ui/findings/sentence.tsx';
import type { DateTask, QuotedTask, Task, Tasks } from './tasks.ts';

export interface ListProps {
  tasks: Tasks;
  settled: ReadonlySet<string>;
  dateStyle: DateStyle;
  onShow(span: Span): void;
  onSettle(key: string, isSettled: boolean): void;
}

function dismissal({ settled, onSettle }: ListProps, { key }: Task, words: Dismissal['words']): Dismissal {
  return { isDismissed: settled.has(key), set: (isSettled) => onSettle(key, isSettled), words };
}

export function FactList(props: ListProps): VNode {
  const { tasks, settled, dateStyle, onShow } = props;
  return (
    <section class="stack" aria-labelledby="facts">
      <h2 id="facts" tabIndex={-1}>
        Facts to re-check <span class="count">{tasks.facts.filter(({ key }) => !settled.has(key)).length}</span>
      </h2>
      {tasks.facts.length === 0 && <p class="hint">Nothing looks likely to be out of date by the day it runs.</p>}
      <LongList label="Facts to re-check" items={tasks.facts}>
        {(task, place) => (
          <FindingCard
            key={place}
            finding={task.sentence}
            dateStyle={dateStyle}
            onChoose={() => onShow(task.span)}
            dismissal={dismissal(props, task, ['Mark checked', 'Checked'])}
          />
        )}
      </LongList>
    </section>
  );
}

function describeQuoted({ times }: QuotedTask, style: DateStyle): string {
  const meanings = times.flatMap(({ text, value }) => {
    const [date = ''] = value.split('T');
    return isPartialDate(date) ? [`Here “${text}” means ${formatDate(date, style)}.`] : [];
  });
  return [...meanings, 'Quotations are never changed.'].join(' ');
}

interface DateListProps extends ListProps {
  isDated: boolean;
  /** False while an edit is being checked, when the offsets may be stale. */
  isCurrent: boolean;
  onAccept(edits: Rewrite[]): void;
}

export function DateList(props: DateListProps): VNode {
  const { tasks, settled, dateStyle, isDated, isCurrent, onShow, onAccept } = props;
  const heading = useRef<HTMLHeadingElement>(null);
  const open = tasks.dates.filter(({ key }) => !settled.has(key));
  const edits = open.flatMap(({ edit }) => edit ?? []);

  const accept = (accepted: Rewrite[], next?: DateTask): void => {
    onAccept(accepted);
    // Cards are keyed by place, so the next one takes over the focused button, if it has one.
    if (!next?.edit || settled.has(next.key)) heading.current?.focus();
  };
  const card = (task: DateTask, place: number): VNode => {
    const { sentence, rewrite, edit, span } = task;
    return (
      <SentenceCard
        key={place}
        text={sentence.text}
        sentence={<Reworded text={sentence.text} rewrites={[rewrite]} />}
        note={!edit && 'Reword this one by hand: it touches formatting or quoted lines.'}
        onChoose={() => onShow(edit ?? span)}
        dismissal={dismissal(props, task, ['Skip', 'Skipped'])}
        foot={(id) =>
          edit && (
            <Button
              icon="check"
              describedBy={id}
              disabled={!isCurrent}
              onClick={() => accept([edit], tasks.dates[place + 1])}
            >
              Accept
            </Button>
          )
        }
      />
    );
  };

  return (
    <section class="stack" aria-labelledby="dates">
      <div class="row">
        <h2 id="dates" ref={heading} tabIndex={-1}>
          Dates to reword <span class="count">{open.length}</span>
        </h2>
        {edits.length > 0 && (
          <Button look="primary push" disabled={!isCurrent} onClick={() => accept(edits)}>
            Accept all
          </Button>
        )}
      </div>
      {!isDated && <p class="callout">Say when it was written, so that “last Tuesday” can become a date.</p>}
      {isDated && tasks.dates.length === 0 && <p class="hint">There are no dates left to reword.</p>}
      <LongList label="Dates to reword" items={tasks.dates}>
        {card}
      </LongList>
      <LongList label="Dates in quotations" items={tasks.quoted}>
        {(task, place) => (
          <SentenceCard
            key={place}
            text={task.sentence.text}
            sentence={<Marked text={task.sentence.text} marks={task.times} />}
            note={describeQuoted(task, dateStyle)}
            onChoose={() => onShow(task.span)}
          />
        )}
      </LongList>
    </section>
  );
}
