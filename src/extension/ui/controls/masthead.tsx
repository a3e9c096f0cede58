import '../styles/page.css';
import type { VNode } from 'preact';
import { PAGES } from '../../pages.ts';
import { Brand } from './icon.tsx';

const LINKS = [
  ['welcome', 'How it works'],
  ['draft', 'Check a draft'],
  ['options', 'Options'],
] as const;

export function Masthead({ current }: { current: (typeof LINKS)[number][0] }): VNode {
  return (
    <header class="masthead row">
      <Brand />
      <nav class="row push">
        {LINKS.map(([page, label]) => (
          <a key={page} class="button quiet plain" href={`/${PAGES[page]}`} aria-current={page === current && 'page'}>
            {label}
          </a>
        ))}
      </nav>
    </header>
  );
}
