import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { type DateStyle, type Day, firstDay, formatDate, type PartialDate } from '../../../calendar/index.ts';
import { parseTypedDate, parseTypedDay } from '../../../formats/typed-date.ts';
import type { Page } from '../../../page/types.ts';
import { Button } from '../../ui/controls/index.tsx';
import { DateField } from '../../ui/dates/date-field.tsx';
import type { Session } from '../session.ts';

const STYLES: DateStyle[] = ['day-first', 'month-first'];
const NAMES: Record<DateStyle, string> = { 'day-first': 'Day first', 'month-first': 'Month first' };
const EXAMPLE = '2019-12-31';

interface Props {
  session: Session;
  page?: Page;
  today: Day;
  /** Hears which fields hold something that is no date. */
  onUnreadable(field: 'writtenOn' | 'runsOn', isUnreadable: boolean): void;
}

function StyleField({ session, guessed = 'day-first' }: { session: Session; guessed?: DateStyle }): VNode {
  const id = useId();
  return (
    <div class="row date-style">
      <label for={id}>Date style</label>
      <select
        id={id}
        value={session.draft.dateStyle ?? ''}
        onChange={({ currentTarget }) =>
          session.edit({ dateStyle: STYLES.find((style) => style === currentTarget.value) ?? null })
        }
      >
        <option value="">{NAMES[guessed]}, guessed from the text</option>
        {STYLES.map((style) => (
          <option key={style} value={style}>
            {NAMES[style]}, as in {formatDate(EXAMPLE, style)}
          </option>
        ))}
      </select>
    </div>
  );
}

/** Today never stands in for the date of writing, which would put wrong dates into an old story. */
export function DraftDates({ session, page, today, onUnreadable }: Props): VNode {
  const { writtenOn, runsOn } = session.draft;
  const dateStyle = session.draft.dateStyle ?? page?.dateStyle;
  const own = page?.dates.written?.basis === 'exact' ? page.dates.written.date : null;
  const written = writtenOn ?? own;
  // A date from a button replaces what was typed, even if it is the date that was there before.
  const [presses, setPresses] = useState(0);
  const press = (date: PartialDate): void => {
    setPresses(presses + 1);
    session.edit({ writtenOn: date });
  };
  const field = (
    name: 'writtenOn' | 'runsOn',
  ): Pick<Parameters<typeof DateField>[0], 'value' | 'dateStyle' | 'onChange' | 'onProblem'> => ({
    value: session.draft[name],
    dateStyle,
    onChange: (date) => session.edit({ [name]: date }),
    onProblem: (hasProblem) => onUnreadable(name, hasProblem),
  });

  return (
    <div class="card draft-dates">
      <DateField
        key={presses}
        {...field('writtenOn')}
        label="Written on"
        placeholder={own ? `${formatDate(own, dateStyle)} (front matter)` : 'Type a date'}
        parse={parseTypedDate}
      >
        <Button onClick={() => press(today)}>Today</Button>
      </DateField>
      <DateField {...field('runsOn')} label="Runs on" placeholder="Today" parse={parseTypedDay} />
      {!writtenOn && page?.dates.ambiguous && (
        <div class="row">
          <span class="hint">The text’s own date could be</span>
          {page.dates.ambiguous.map((day) => (
            <Button key={day} onClick={() => press(day)}>
              {formatDate(day, dateStyle)}
            </Button>
          ))}
        </div>
      )}
      <p class="problem" role="status">
        {written && firstDay(written) > (runsOn ?? today) && 'It can’t run before it was written. Check both dates.'}
      </p>
      <StyleField session={session} guessed={page?.dateStyle} />
    </div>
  );
}
