import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { type Day, firstDay } from '../../../calendar/index.ts';
import { Timeline } from '../timeline/index.tsx';
import { type TabProps, tell } from './use-tab.ts';

export function TabTimeline({ tabId, state: { findings, chosenDay, page } }: TabProps): VNode | null {
  // The thumb follows the hand, without waiting for the page to catch up.
  const [moved, setMoved] = useState<Day | null>();
  if (moved === chosenDay) setMoved(undefined);

  // A sentence dated only by a bound has no expiry on the days before it, but its bar must not vanish in mid-drag.
  const { current: expiries } = useRef(new Map<number, Day>());
  if (chosenDay === null) expiries.clear();
  for (const { index, expiresOn, dismissed } of findings) {
    if (dismissed) expiries.delete(index);
    else if (expiresOn) expiries.set(index, expiresOn);
  }
  if (expiries.size === 0 && chosenDay === null) return null;

  const written = page?.dates.written;
  return (
    <Timeline
      expiries={[...expiries.values()]}
      written={written ? firstDay(written.date) : null}
      day={moved === undefined ? chosenDay : moved}
      dateStyle={page?.dateStyle}
      onChange={(day) => {
        setMoved(day);
        void tell(tabId, 'setDay', day);
      }}
    />
  );
}
