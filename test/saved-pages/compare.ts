// Runs every saved page through the built extension, offline, and compares its verdicts with the command line's.
// Arguments, if any, are page ids; their screenshots go to .work/screenshots.
import { check } from '../../src/library/index.ts';
import { workPath } from '../../training/data.ts';
import { htmlOf, listSavedPages } from '../../training/saved-pages.ts';
import { Harness } from '../e2e/harness/index.ts';

// The page itself may load nothing, so any request is ours.
const SEALED = { 'content-security-policy': "default-src 'none'; style-src 'unsafe-inline'" };

function watchNodes() {
  window.changes = [];
  const isOurs = (node) => node.localName?.startsWith('best-before');
  new MutationObserver((records) => {
    for (const { type, target, addedNodes, removedNodes } of records) {
      const own = isOurs(target) || (type === 'childList' && [...addedNodes, ...removedNodes].every(isOurs));
      if (!own) window.changes.push(`${type} in ${target.nodeName}`);
    }
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
}

const chosen = process.argv.slice(2);
const pages = listSavedPages().filter(({ id }) => chosen.length === 0 || chosen.includes(id));
const harness = await Harness.launch();
const totals = {
  pages: pages.length,
  faults: 0,
  sameSentences: 0,
  sameDates: 0,
  shared: 0,
  sameVerdict: 0,
  onlyOne: 0,
};
let requests = [];
harness.browser.context.on('requestfinished', (request) => requests.push(request.url()));
harness.browser.context.on('requestfailed', (request) => {
  if (!/csp/i.test(request.failure().errorText)) requests.push(request.url());
});

for (const saved of pages) {
  const html = htmlOf(saved).replace(/<meta[^>]+http-equiv=["']?refresh[^>]*>/gi, '');
  const page = await harness.visit(harness.site.add(new URL(saved.url).pathname, html, SEALED));
  await page.evaluate(`var __name = (named) => named; (${watchNodes})()`);
  requests = [];
  const popup = await harness.press(page);
  const state = await harness.finished(page);
  const inBrowser = await harness.ask(page, 'getReport');
  if (chosen.length > 0) {
    await popup.screenshot(workPath(`screenshots/${saved.id}-popup.png`));
    await harness.ask(page, 'step', 1);
    await page.waitForTimeout(1000);
    await page.screenshot({ path: workPath(`screenshots/${saved.id}.png`), caret: 'initial' });
  }
  await popup.close();
  const faults = [
    ...(state.error ? [state.error] : []),
    ...harness.errors.splice(0),
    ...requests.filter((url) => /^http/.test(url) && !url.endsWith('/favicon.ico')),
    ...(await page.evaluate('window.changes')),
  ];
  const underNode = await check({ html, url: page.url() });
  await page.close();
  for (const fault of faults) console.log(saved.id, 'FAULT', fault);
  totals.faults += faults.length;
  if (!inBrowser) continue;

  const [ours, theirs] = [inBrowser, underNode].map(
    ({ sentences }) => new Map(sentences.map((s) => [s.text, s.verdict])),
  );
  const shared = [...ours.keys()].filter((text) => theirs.has(text));
  const differing = shared.filter((text) => ours.get(text) !== theirs.get(text)).length;
  const onlyOne = ours.size + theirs.size - 2 * shared.length;
  const sameDates = JSON.stringify(inBrowser.dates) === JSON.stringify(underNode.dates);
  totals.shared += shared.length;
  totals.sameVerdict += shared.length - differing;
  totals.onlyOne += onlyOne;
  totals.sameSentences += Number(onlyOne === 0);
  totals.sameDates += Number(sameDates);
  if (onlyOne || differing || !sameDates) {
    console.log(saved.id, { browser: ours.size, node: theirs.size, shared: shared.length, differing });
    if (!sameDates) console.log(JSON.stringify({ browser: inBrowser.dates, node: underNode.dates }));
  }
}
await harness.close();
console.log(totals);
// The two may read a few different sentences, as only the browser applies styles. Those that both read must agree.
const agrees = totals.shared > 0 && totals.sameVerdict === totals.shared;
process.exitCode = totals.faults === 0 && agrees ? 0 : 1;
