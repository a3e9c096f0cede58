import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Rewrite } from '../../../rewrites/types.ts';
import { Button } from '../../ui/controls/index.tsx';
import { LongList } from '../../ui/controls/long-list.tsx';
import { counted } from '../../ui/dates/describe-date.ts';
import { accept } from './actions.ts';
import { notSkipped } from './checklist.ts';
import { QuestionCard, RewriteCard } from './edit-cards.tsx';
import type { ListProps } from './results.tsx';

export function DateList({ isDated, count, ...props }: ListProps & { isDated: boolean; count: number }): VNode {
  const { session, list, isCurrent } = props;
  const { rewrites, questions } = list;
  const heading = useRef<HTMLHeadingElement>(null);
  const safe = notSkipped(rewrites).flatMap(({ edit, target }) => (target ? [{ ...edit, ...target }] : []));
  const skipped = rewrites.length + questions.length - count;
  const apply = (edits: Rewrite[], keepsFocus = false): void => {
    if (!keepsFocus) heading.current?.focus({ preventScroll: true });
    accept(session, list, edits);
    session.say(`Reworded ${counted(edits.length, 'date')}.`);
  };

  return (
    <section class="stack" aria-labelledby="dates">
      <div class="row">
        <h2 id="dates" ref={heading} tabIndex={-1}>
          Dates to reword {isDated && <span class="count">{count}</span>}
        </h2>
        {safe.length > 0 && (
          <Button look="primary push" disabled={!isCurrent} onClick={() => apply(safe)}>
            Accept all
          </Button>
        )}
      </div>
      {!isDated && <p class="callout">Say when it was written, so that “last Tuesday” can become a date.</p>}
      {isDated && count === 0 && (
        <p class="hint">
          {skipped > 0
            ? `All done, but for ${counted(skipped, 'date')} that you skipped.`
            : 'There are no dates left to reword.'}
        </p>
      )}
      <LongList label="Dates to reword" items={rewrites}>
        {(placed, place) => {
          // Cards are keyed by place, so the next one takes over the focused button, if it has one.
          const next = rewrites[place + 1];
          const keepsFocus = Boolean(next?.target && !next.isSkipped);
          return <RewriteCard key={place} {...props} placed={placed} onAccept={(edit) => apply([edit], keepsFocus)} />;
        }}
      </LongList>
      {questions.length > 0 && (
        <h3>
          Questions for you <span class="hint">Accept all leaves these alone</span>
        </h3>
      )}
      <LongList label="Questions" items={questions}>
        {(placed, place) => <QuestionCard key={place} {...props} placed={placed} onAccept={(edit) => apply([edit])} />}
      </LongList>
    </section>
  );
}
