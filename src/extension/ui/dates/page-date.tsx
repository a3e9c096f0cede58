import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { firstDay, formatDate, localDay, type PartialDate } from '../../../calendar/index.ts';
import { parseTypedDate } from '../../../formats/typed-date.ts';
import { InputError } from '../../../limits.ts';
import type { CheckedPage } from '../../state.ts';
import { Icon } from '../controls/icon.tsx';
import { Button } from '../controls/index.tsx';
import { DateField } from './date-field.tsx';
import { describePageDate } from './describe-date.ts';

const POSTS_KEEP_DATES = 'Posts keep their own dates, so yours applies only to the text outside them.';

interface Props {
  page: CheckedPage;
  isUsersOwn: boolean;
  onChange(date: PartialDate | null): void;
}

export function PageDate({ page: { dates, dateStyle, hasPosts }, isUsersOwn, onChange }: Props): VNode {
  const [isEditing, setEditing] = useState(false);
  const section = useRef<HTMLElement>(null);
  const today = localDay(new Date());
  const { date, age, origin } = describePageDate(dates, today, dateStyle);

  const parse = (typed: string, field: string): PartialDate => {
    const parsed = parseTypedDate(typed, field);
    if (firstDay(parsed) > today) throw new InputError(`${field}: ${formatDate(parsed, dateStyle)} is still to come.`);
    return parsed;
  };
  const change = (to: PartialDate | null): void => {
    onChange(to);
    setEditing(false);
    section.current?.focus();
  };

  return (
    <section ref={section} class="stack page-date" aria-label="The page’s date" tabIndex={-1}>
      <div class="dateline">
        <Icon name="calendar" />
        <p>
          <b>{date}</b>
          {age && ' · '}
          <span class="age">{age}</span>
        </p>
        <div class="row">
          {isUsersOwn && (
            <Button look="quiet" onClick={() => change(null)}>
              Reset<span class="spoken"> to the page’s own date</span>
            </Button>
          )}
          {dates.written && (
            <Button look="quiet" isToggle onClick={() => setEditing(!isEditing)}>
              {isEditing ? 'Cancel' : 'Change'}
              <span class="spoken"> the page’s date</span>
            </Button>
          )}
        </div>
        <p class="hint">
          {origin} {hasPosts && (isUsersOwn || isEditing || !dates.written) && POSTS_KEEP_DATES}
        </p>
      </div>
      {dates.ambiguous && (
        <div class="row">
          {dates.ambiguous.map((day) => (
            <Button key={day} onClick={() => change(day)}>
              {formatDate(day, dateStyle)}
            </Button>
          ))}
        </div>
      )}
      {(isEditing || !(dates.written || dates.ambiguous)) && (
        <DateField
          label="Written on"
          value={dates.written?.date ?? null}
          dateStyle={dateStyle}
          placeholder="6 March 2019, or just 2019"
          parse={parse}
          onChange={change}
          submitLabel="Set date"
          takesFocus={isEditing}
        />
      )}
    </section>
  );
}
