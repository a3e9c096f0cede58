import './timeline.css';
import type { VNode } from 'preact';
import { type DateStyle, type Day, formatDate, localDay } from '../../../calendar/index.ts';
import { Button } from '../controls/index.tsx';
import { counted } from '../dates/describe-date.ts';
import { createTimeScale, nextStop, type TimeScale, ticksOf } from './time-scale.ts';

const BARS = 36;
const STEPS = 1000;
const DIRECTIONS: Record<string, 1 | -1> = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 };

interface Props {
  /** The last good day of each claim. */
  expiries: readonly Day[];
  /** Those known only on the day shown. They are counted, but must not stretch the axis under the user's hand. */
  moreExpiries?: readonly Day[];
  written: Day | null;
  /** Null is today. */
  day: Day | null;
  dateStyle?: DateStyle;
  onChange(day: Day | null): void;
}

const percent = (share: number): string => `${share * 100}%`;

/** Each bar counts the claims that expire there. Those gone by `day` are filled, and the rest are hollow. */
function Bars({ expiries, scale, day }: { expiries: readonly Day[]; scale: TimeScale; day: Day }): VNode {
  const bars = Array.from({ length: BARS }, () => ({ gone: 0, left: 0 }));
  for (const expiry of expiries) {
    const bar = bars[Math.min(BARS - 1, Math.floor(scale.place(expiry) * BARS))];
    if (bar) bar[expiry < day ? 'gone' : 'left']++;
  }
  const tallest = Math.max(2, ...bars.map(({ gone, left }) => gone + left));
  return (
    <div class="bars">
      {bars.map((bar) => (
        <div>
          {Object.entries(bar).map(
            ([kind, count]) => count > 0 && <i class={kind} style={{ height: percent(count / tallest) }} />,
          )}
        </div>
      ))}
    </div>
  );
}

export function Timeline({ expiries: known, moreExpiries = [], written, day, dateStyle, onChange }: Props): VNode {
  const today = localDay(new Date());
  const scale = createTimeScale(known, today, written);
  const expiries = [...known, ...moreExpiries];
  const shown = day ?? today;
  const date = formatDate(shown, dateStyle);
  const tally = `${expiries.filter((expiry) => expiry < shown).length} of ${counted(expiries.length, 'claim')} expired`;
  const moveTo = (to: Day): void => onChange(to === today ? null : to);
  const onKeyDown = (event: KeyboardEvent): void => {
    const direction = DIRECTIONS[event.key];
    if (!direction) return;
    event.preventDefault();
    moveTo(nextStop(scale, expiries, today, shown, direction));
  };

  return (
    <section class="timeline" aria-label="Shelf life">
      <div class="reading">
        <b>Shelf life on {date}</b>
        <Button look="quiet" disabled={!day} onClick={() => onChange(null)}>
          Back to today
        </Button>
        <p class="hint">{tally}. Drag to another day.</p>
      </div>
      <div class="chart" style={{ '--at': percent(scale.place(shown)), '--today': percent(scale.place(today)) }}>
        <div class="picture" aria-hidden="true">
          <Bars expiries={expiries} scale={scale} day={shown} />
          <span class="today">
            <span>Today</span>
          </span>
          {ticksOf(scale).map(({ place, label }) => (
            <span key={place} class="tick" style={{ left: percent(place) }}>
              {label}
            </span>
          ))}
        </div>
        <input
          type="range"
          aria-label="Day to check for"
          aria-valuetext={`${date}, ${tally}`}
          max={STEPS}
          value={Math.round(scale.place(shown) * STEPS)}
          onInput={({ currentTarget }) => moveTo(scale.dayAt(currentTarget.valueAsNumber / STEPS))}
          onKeyDown={onKeyDown}
        />
      </div>
    </section>
  );
}
