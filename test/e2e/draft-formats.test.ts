import { expect, test } from 'vitest';
import { openFile, setDate } from './harness/draft.ts';
import type { Harness } from './harness/index.ts';
import { PATIENTLY, shareBrowser } from './harness/shared.ts';

let harness: Harness;
shareBrowser((shared) => {
  harness = shared;
});

// Each parser is loaded on its own, and has to run under the extension's content security policy.
test.each([
  ['guide.adoc', '= Guide\n\nNOTE: The *plant* closed last year.\n'],
  ['guide.rst', '.. note:: The **plant** closed last year.\n'],
  ['guide.mdx', '<Tab>\n    The **plant** closed last year.\n</Tab>\n'],
  ['guide.xhtml', '<html><head><title/></head><body><p>The <b>plant</b> closed last year.</p></body></html>'],
])('the draft page reads %s', async (name, source) => {
  const page = await harness.visit(harness.url('draft'));
  await openFile(page, name, source);
  await page.locator('.cm-line', { hasText: 'closed last year' }).waitFor();
  await setDate(page, 'Written on', '2019-03-06');
  await expect.poll(() => page.locator('.sentence').first().textContent(), PATIENTLY).toMatch(/^The plant closed /);
});
