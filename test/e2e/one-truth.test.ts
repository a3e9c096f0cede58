// Seeded random sequences of what a reader and a page do. After each step, every surface must tell the same story.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatDate } from '../../src/calendar/index.ts';
import { article, closure, LASTING, STALE, STORY } from './fixtures/pages.ts';
import { type Harness, until } from './harness/index.ts';
import { PATIENTLY, shareBrowser } from './harness/shared.ts';
import { openPanel } from './harness/view.ts';

let harness: Harness;
shareBrowser((shared) => {
  harness = shared;
});

const STEPS = 16;
const DAYS = ['2019-03-07', '2019-03-20', '2020-06-01', '2031-01-01', null];
const DATES = ['2019-03-19', '2012-02-01', null];

/** What the reader has done, kept apart from the extension. The surfaces could otherwise agree on a falsehood. */
class Visit {
  claims = [...STALE];
  dismissed = new Set<string>();
  day = null;
  date = null;
  isOn = true;
  added = 0;

  constructor(page, session, panel) {
    Object.assign(this, { page, session, panel });
  }

  // Playwright loses its hold on a page restored from the back/forward cache.
  async inPage(code, argument?) {
    const expression = `(${code})(${JSON.stringify(argument)})`;
    return (await this.session.send('Runtime.evaluate', { expression, returnByValue: true })).result.value;
  }

  async idOf(text) {
    return (await harness.state(this.page)).findings.find((finding) => finding.text === text).id;
  }
}

const pick = (items, number) => items[number % items.length];

const ACTIONS = {
  async press(visit) {
    await harness.ask(visit.page, 'check');
    visit.isOn = true;
  },
  async clear(visit) {
    await visit.panel.click('button', 'Clear');
    Object.assign(visit, { isOn: false, day: null });
  },
  async drag(visit, number) {
    // A drag passes over other days without waiting for any.
    await Promise.all([number + 1, number].map((at) => harness.ask(visit.page, 'setDay', pick(DAYS, at))));
    visit.day = pick(DAYS, number);
    await harness.ask(visit.page, 'setDay', visit.day);
  },
  async dismiss(visit, number) {
    const text = pick(visit.claims, number);
    const wasDismissed = visit.dismissed.delete(text);
    if (!wasDismissed) visit.dismissed.add(text);
    await harness.ask(visit.page, 'setDismissed', await visit.idOf(text), !wasDismissed);
  },
  async setDate(visit, number) {
    visit.date = pick(DATES, number);
    await harness.ask(visit.page, 'setPageDate', visit.date);
  },
  openCard: (visit, number) => harness.ask(visit.page, 'step', number % 2 ? 1 : -1),
  async addParagraph(visit) {
    const text = closure('north', ++visit.added);
    visit.claims.unshift(text);
    await visit.inPage(
      (html) => document.querySelector('h1').insertAdjacentHTML('afterend', html),
      `<p>${LASTING[1]} ${text}</p>`,
    );
  },
  async removeParagraph(visit) {
    if (visit.claims.length === STALE.length) return;
    visit.claims.shift();
    await visit.inPage(() => document.querySelector('article p').remove());
  },
  scroll: (visit, number) => visit.inPage((to) => history.replaceState(null, '', `?post=${to}`), number),
  async leaveAndReturn(visit) {
    await visit.inPage((url) => location.assign(url), harness.site.add('/elsewhere', article()));
    await until(() =>
      visit.inPage(() => location.pathname === '/elsewhere' && document.readyState === 'complete').catch(() => false),
    );
    await expect.poll(() => harness.badge(visit.page), PATIENTLY).toBe('');
    await visit.inPage(() => history.back());
    await until(() => visit.inPage(() => window.isStory).catch(() => false), 'the page to come from the cache');
  },
};

function onPage() {
  const painted = (name) => [...(CSS.highlights.get(`best-before-${name}`) ?? [])].map(String).sort();
  const inside = (host, css) => document.querySelector(host)?.shadowRoot.querySelector(css);
  const card = inside('best-before-card', '[role="dialog"]');
  return {
    highlights: painted('expired'),
    words: painted('words').length + painted('strong').length,
    chosen: painted('chosen'),
    banner: inside('best-before-day', 'b')?.textContent ?? null,
    card: card && {
      label: card.ariaLabel,
      sentence: card.querySelector('.spoken')?.textContent,
      text: card.textContent,
    },
  };
}

function inPanel() {
  const all = (css) => [...document.querySelectorAll(css)].map((one) => one.textContent);
  const chip = all('.chip').find((text) => text.startsWith('Out of date'));
  const isListed = all('.chip[aria-pressed="true"]')[0] === chip;
  return {
    headline: Number(/^\d+/.exec(all('h2')[0])?.[0] ?? 0),
    chip: Number(chip?.split(' ').at(-1) ?? 0),
    list: isListed ? all('.finding .sentence').sort() : null,
    tally: /\d+ of \d+/.exec(all('.timeline')[0])?.[0] ?? null,
    isOwnDate: all('.page-date')[0]?.includes('Set by you') ?? false,
  };
}

async function expectOneTruth(visit: Visit) {
  const { status, findings, chosen, chosenDay, userDate, page } = await harness.ask(visit.page, 'getState');
  const claims = findings.filter(({ expiresOn }) => expiresOn);
  expect({ status, chosenDay, userDate }).toEqual({
    status: visit.isOn ? 'done' : 'idle',
    chosenDay: visit.day,
    userDate: visit.isOn ? visit.date : null,
  });
  expect(claims.map(({ text, dismissed }) => [text, dismissed])).toEqual(
    visit.isOn ? visit.claims.map((text) => [text, visit.dismissed.has(text)]) : [],
  );

  const open = claims.filter(({ dismissed }) => !dismissed);
  const day = visit.day ?? new Date().toISOString().slice(0, 10);
  const stale = open.flatMap(({ text, expiresOn }) => (expiresOn < day ? text : [])).sort();
  const dayInWords = visit.day && formatDate(visit.day, page.dateStyle);
  const { card, ...painted } = await visit.inPage(onPage);
  expect(painted).toEqual({
    highlights: stale,
    words: stale.length,
    chosen: open.flatMap(({ id, text }) => (id === chosen ? text : [])),
    banner: dayInWords,
  });
  if (card?.sentence) {
    expect(open.map(({ text }) => text)).toContain(card.sentence);
    expect(card.label.startsWith('Probably out of date')).toBe(stale.includes(card.sentence));
    expect(card.text).toContain(open.find(({ text }) => text === card.sentence).claims[0].note);
    expect(/As on (.*), not today/.exec(card.text)?.[1] ?? null).toBe(dayInWords);
  }

  const { list, ...counts } = await visit.panel.evaluate(inPanel);
  expect(list ?? stale).toEqual(stale);
  expect(counts).toEqual({
    headline: stale.length,
    chip: stale.length,
    tally: open.length > 0 || visit.day ? `${stale.length} of ${open.length}` : null,
    isOwnDate: userDate !== null,
  });
  expect(await harness.badge(visit.page)).toBe(String(stale.length || ''));
}

test.each([1, 2, 3, 4])(
  'all surfaces agree after each step of sequence %i',
  async (seed) => {
    const names = Object.keys(ACTIONS);
    const step = fc.tuple(fc.constantFrom(...names, 'drag', 'dismiss', 'openCard'), fc.nat(99));
    const steps = fc.sample(fc.noBias(step), { seed, numRuns: STEPS });
    const page = await harness.open(article(STORY, { head: '<script>isStory = true</script>' }));
    const panel = await openPanel(harness, page);
    const visit = new Visit(page, await harness.browser.context.newCDPSession(page), panel);
    const done = [];
    const settle = () =>
      expect.poll(() => expectOneTruth(visit).then(() => true), { ...PATIENTLY, message: done.join(', ') }).toBe(true);

    await settle();
    for (const [wanted, number] of steps) {
      const name = visit.isOn ? wanted : 'press';
      done.push(`${name} ${number}`);
      await ACTIONS[name](visit, number);
      await settle();
    }
    await panel.close();
  },
  300_000,
);
