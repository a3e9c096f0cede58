import { decodeHTMLStrict } from 'entities/decode';
import { expect, test } from 'vitest';
import { parseEntity } from '../../src/text/entities.browser.ts';
import { article } from './fixtures/pages.ts';
import type { Harness } from './harness/index.ts';
import { shareBrowser } from './harness/shared.ts';

let harness: Harness;
shareBrowser((shared) => {
  harness = shared;
});

test('the content script reads entities as the library does, even on a page that demands trusted types', async () => {
  const page = await harness.open(article(), { 'content-security-policy': "require-trusted-types-for 'script'" });
  await harness.check(page);
  for (const entity of '&nbsp; &amp; &quot; &Eacute; &frac12; &notit; &none; &#91; &#32; &#150; &#x1F600;'.split(' ')) {
    expect(await harness.inContentScript(page, parseEntity, entity)).toBe(decodeHTMLStrict(entity));
  }
});
