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

/** Draws a page of items at a time, so that a list of thousands is as quick as a short one. */
export function LongList<Item>({ label, items, reach = 0, children }: Props<Item>): VNode {
  const [firstNew, setFirstNew] = useState(0);
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    if (firstNew > 0) list.current?.children[firstNew]?.querySelector('button')?.focus();
  }, [firstNew]);
  const shown = Math.max(firstNew + PAGE, reach + 1);
  const rest = items.length - shown;

  return (
    <>
      <ol ref={list} class="findings" aria-label={label}>
        {items.slice(0, shown).map(children)}
      </ol>
      {rest > 0 && <Button onClick={() => setFirstNew(shown)}>Show more ({rest.toLocaleString('en')} left)</Button>}
    </>
  );
}
