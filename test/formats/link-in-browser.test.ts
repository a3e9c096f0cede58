import { once } from 'node:events';
import { createServer } from 'node:http';
import { chromium } from 'playwright-core';
import { expect, it, onTestFinished } from 'vitest';
import { findChromium } from '../../scripts/browser.ts';
import { pageLink, sentenceLink } from '../../src/formats/export/link.ts';

const SENTENCE = 'The mid-week R&D ferry (a café too) is full, and it stays so, say locals, until Friday.';
const MARKUP = `The mid-week <b>R&amp;D</b>&nbsp;ferry (a café too)<sup>[1]</sup> is full,<sup>[2]</sup> and it
  stays so, say locals,<sup>[3]</sup> until Friday<sup>[4]</sup>.`;

it('takes Chromium to the sentence, across markup and footnote marks', async () => {
  const server = createServer((_, response) => {
    response.setHeader('content-type', 'text/html; charset=utf-8');
    response.end(`<p style="height: 5000px">The mid-week bus runs until Friday.</p><p id="goal">${MARKUP}</p>`);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const browser = await chromium.launch({ executablePath: findChromium() });
  onTestFinished(() => browser.close().finally(() => server.close()));

  const page = await browser.newPage();
  await page.goto(sentenceLink(pageLink(`http://127.0.0.1:${server.address().port}/`), SENTENCE));
  expect(await page.locator(':target').getAttribute('id')).toBe('goal');
});
