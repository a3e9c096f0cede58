import type { ComponentChildren, VNode } from 'preact';
import { Icon } from '../controls/icon.tsx';

interface Props {
  isRunning: boolean;
  /** Another search is running, or there is nothing to look for. */
  isBarred: boolean;
  onStart(): unknown;
  onCancel(): unknown;
  look?: string;
  describedBy: string;
  children: ComponentChildren;
}

/** One button starts and cancels, so the focus stays put. The second half of a double click does neither. */
export function SearchButton({
  isRunning,
  isBarred,
  onStart,
  onCancel,
  look = '',
  describedBy,
  children,
}: Props): VNode {
  const isDisabled = isBarred && !isRunning;
  return (
    <button
      type="button"
      class={`button ${look}`}
      aria-describedby={describedBy}
      aria-disabled={isDisabled}
      onClick={({ detail }) => detail > 1 || isDisabled || (isRunning ? onCancel() : onStart())}
    >
      {!isRunning && <Icon name="history" />}
      {isRunning ? 'Cancel the search' : children}
    </button>
  );
}
