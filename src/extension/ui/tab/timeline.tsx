import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Day, firstDay } from '../../../calendar/index.ts';
import { Timeline } from '../timeline/index.tsx';
import { type TabProps, tell } from './use-tab.ts';

export function TabTimeline({ tabId, state: { expiries, moreExpiries, chosenDay, page } }: TabProps): VNode {
  // The thumb follows the hand, without waiting for the page to catch up.
  const [moved, setMoved] = useState<{ to: Day | null; isJudged: boolean }>();
  if (moved?.isJudged && moved.to === chosenDay) setMoved(undefined);
  const move = async (to: Day | null): Promise<void> => {
    const under = { to, isJudged: false };
    setMoved(under);
    await tell(tabId, 'setDay', to);
    setMoved((latest) => (latest === under ? { to, isJudged: true } : latest));
  };

  const written = page?.dates.written;
  return (
    <Timeline
      expiries={expiries}
      moreExpiries={moreExpiries}
      written={written ? firstDay(written.date) : null}
      day={moved ? moved.to : chosenDay}
      dateStyle={page?.dateStyle}
      onChange={move}
    />
  );
}
