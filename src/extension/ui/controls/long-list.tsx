import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from './index.tsx';

const PAGE = 25;

interface Props<Item> {
  label: string;
  items: readonly Item[];
  /** The place of an item that must be on show. */
  reach?: number;
  children(item: Item, place: number): VNode;
}

interface Stretch {
  from: number;
  to: number;
  /** The first of the items that the user has just asked for. */
  focus?: number;
}

/** An item just past the end is reached by drawing on. One far away takes the stretch with it. */
function reaching(stretch: Stretch, reach: number, length: number): Stretch {
  const { from, to } = stretch.from < length ? stretch : { from: 0, to: PAGE };
  if (reach < 0 || (reach >= from && reach < to)) return { from, to };
  const page = reach - (reach % PAGE);
  return { from: reach >= from && reach < to + 2 * PAGE ? from : page, to: page + PAGE };
}

/** Draws a page of items at a time, so that a list of thousands is as quick as a short one. */
export function LongList<Item>({ label, items, reach = -1, children }: Props<Item>): VNode {
  const [asked, setAsked] = useState<Stretch>({ from: 0, to: PAGE });
  const list = useRef<HTMLOListElement>(null);
  const { from, to } = reaching(asked, reach, items.length);
  useLayoutEffect(() => {
    if (asked.focus !== undefined) list.current?.children[asked.focus - from]?.querySelector('button')?.focus();
  }, [asked]);
  // The list stays where it is when the item that it reached for is let go.
  useLayoutEffect(() => {
    if (from !== asked.from || to !== asked.to) setAsked({ from, to });
  }, [from, to]);
  const rest = items.length - to;

  return (
    <>
      {from > 0 && (
        <Button onClick={() => setAsked({ from: from - PAGE, to, focus: from - 1 })}>
          Show earlier ({from.toLocaleString('en')} above)
        </Button>
      )}
      <ol ref={list} class="findings" aria-label={label}>
        {items.slice(from, to).map((item, place) => children(item, from + place))}
      </ol>
      {rest > 0 && (
        <Button onClick={() => setAsked({ from, to: to + PAGE, focus: to })}>
          Show more ({rest.toLocaleString('en')} left)
        </Button>
      )}
    </>
  );
}
