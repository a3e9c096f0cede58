import type { VNode } from 'preact';
import { type Day, firstDay, formatDate } from '../../calendar/index.ts';
import { parseTypedDate, parseTypedDay } from '../../formats/typed-date.ts';
import type { Page } from '../../page/types.ts';
import { Button } from '../ui/controls/index.tsx';
import { DateField } from '../ui/dates/date-field.tsx';
import type { Session } from './session.ts';

/** Today never stands in for the date of writing, which would put wrong dates into an old story. */
export function DraftDates({ session, page, today }: { session: Session; page?: Page; today: Day }): VNode {
  const { writtenOn, runsOn } = session.draft;
  const own = page?.dates.written?.date;
  const written = writtenOn ?? own;
  return (
    <div class="card draft-dates">
      <DateField
        label="Written on"
        value={writtenOn}
        dateStyle={page?.dateStyle}
        placeholder={own ? `${formatDate(own, page?.dateStyle)} (front matter)` : 'Type a date'}
        parse={parseTypedDate}
        onChange={(date) => session.edit({ writtenOn: date })}
      >
        <Button onClick={() => session.edit({ writtenOn: today })}>Today</Button>
      </DateField>
      <DateField
        label="Runs on"
        value={runsOn}
        dateStyle={page?.dateStyle}
        placeholder="Today"
        parse={parseTypedDay}
        onChange={(date) => session.edit({ runsOn: date })}
      />
      <p class="problem" role="status">
        {written && firstDay(written) > (runsOn ?? today) && 'It can’t run before it was written. Check both dates.'}
      </p>
    </div>
  );
}
