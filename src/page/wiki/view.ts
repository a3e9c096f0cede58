// Which revision a MediaWiki page shows, from the settings that it gives its own scripts.
import type { ParentNode } from '../dom.ts';

/** A number, or a word without its quotes. */
export function wikiSetting(root: ParentNode, name: string): string | undefined {
  const pattern = new RegExp(`"${name}":\\s*"?([\\w-]+)`);
  for (const script of root.querySelectorAll('head script')) {
    const value = pattern.exec(script.textContent ?? '')?.[1];
    if (value) return value;
  }
  return undefined;
}

export type WikiView = 'current' | 'old' | 'diff';

export function viewOf(root: ParentNode): WikiView {
  if (root.querySelector('#mw-content-text table.diff')) return 'diff';
  const [shown, latest] = [wikiSetting(root, 'wgRevisionId'), wikiSetting(root, 'wgCurRevisionId')];
  return Number(shown) > 0 && latest && shown !== latest ? 'old' : 'current';
}
