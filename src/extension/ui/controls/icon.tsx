import type { VNode } from 'preact';
import logo from '../../../../assets/icons/icon.svg';

const PATHS = {
  calendar: 'M2.5 3.5h11v10h-11zM2.5 6.5h11M5.5 2v2.5M10.5 2v2.5',
  check: 'm3 8.5 3.2 3.2L13 4.5',
  copy: 'M5.5 5.5h8v8h-8zM10.5 3.5v-1h-8v8h1',
  download: 'M8 2.5v8M4.8 7.5 8 10.7l3.2-3.2M3 13.5h10',
  draft: 'm3 13 .6-3L11 2.6 13.4 5 6 12.4zM9.5 4.2l2.3 2.3',
  folder: 'M2 3.5h4l1.5 2H14v7.5H2z',
  history: 'M2.5 8a5.5 5.5 0 1 0 1.7-4L2.5 5.5M2.5 2.5v3h3M8 5.2V8l2 1.3',
  list: 'M3 4h10M3 8h10M3 12h6',
  options: 'M2.5 5h6M12 5h1.5M2.5 11H4M7.5 11h6M10.25 3v4M5.75 9v4',
  panel: 'M2 3h12v10H2zM10 3v10',
  plus: 'M8 3v10M3 8h10',
  redo: 'm10.5 3 3 3-3 3M13.5 6H6a3.5 3.5 0 0 0 0 7h3',
  timeline: 'M2 13.5h12M4 11V7M8 11V3M12 11V8.5',
  undo: 'm5.5 3-3 3 3 3M2.5 6H10a3.5 3.5 0 0 1 0 7H7',
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

export function Brand(): VNode {
  return (
    <span class="brand">
      <img src={logo} alt="" width={20} height={20} />
      Best Before
    </span>
  );
}
