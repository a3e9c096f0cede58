import { chromium } from 'playwright-core';
import { expect, it, onTestFinished } from 'vitest';
import { findChromium } from '../../scripts/browser.ts';
import { serve } from '../../scripts/serve.ts';
import { createLinker } from '../../src/formats/export/link.ts';
import { pageOf } from '../page/helpers.ts';

const note = (number: number) => `<sup class="reference"><a href="#note-${number}">[${number}]</a></sup>`;
const bare = (number: number) => `<sup><a href="#fn${number}" role="doc-noteref">${number}</a></sup>`;
const OPENING = 'The harbour trust said in its yearly report to the town council that the ferry';
const PARAGRAPHS = [
  `${OPENING} was full all summer.`,
  `${OPENING} is shut until Friday.`,
  `The pier is shut until Friday at the earliest.`,
  `The pier is shut until Friday.`,
  `The mid-week <b>R&amp;D</b>&nbsp;ferry (a café too)${note(1)} is full,${note(2)} and stays so until Friday${note(3)}.`,
  `Fares${note(4)} are the lowest on the coast, by a report${note(5)} of 2018.${note(6)}`,
  `The old bridge${bare(7)} carries 400 cars a day, as it did in 2017.${bare(8)}`,
  `The old bridge${bare(9)} carries no lorries at all.`,
  `The lock gates were mended in the spring. The pier is shut until Friday.`,
];

it('takes Chromium to each sentence, whatever stands before it and wherever its footnote marks fall', async () => {
  const body = PARAGRAPHS.map((text, index) => `<p id="p${index}" style="height: 900px">${text}</p>`).join('');
  const html = `<!doctype html><meta charset="utf-8"><title>Harbour</title><article>${body}</article>`;
  const site = await serve();
  const browser = await chromium.launch({ executablePath: findChromium() });
  onTestFinished(() => browser.close().finally(() => site.close()));
  const report = await pageOf(html, site.add('/harbour', html));
  const linkTo = createLinker(report);

  const page = await browser.newPage();
  const landings = [];
  for (const sentence of report.sentences) {
    await page.goto('about:blank');
    await page.goto(linkTo(sentence));
    // A mark within one paragraph's text makes that paragraph the target.
    landings.push(await page.locator(':target').getAttribute('id'));
  }
  expect(landings).toEqual([...PARAGRAPHS.keys(), PARAGRAPHS.length - 1].map((index) => `p${index}`));
});
