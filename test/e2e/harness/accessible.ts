import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { Target } from './target.ts';

/** Runs all of axe's default rules on one of our pages as it stands, in both themes. */
export async function expectAccessible(page: Page | Target) {
  await page.evaluate(`window.axe ? 0 : void (() => { ${axe.source} })()`);
  for (const theme of ['dark', 'light'] as const) {
    await (page instanceof Target ? page.setTheme(theme) : page.emulateMedia({ colorScheme: theme }));
    const faults = await page.evaluate(async () => {
      const { violations } = await window.axe.run({ preload: false });
      return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
    });
    expect(faults, `in the ${theme} theme`).toEqual([]);
  }
}
