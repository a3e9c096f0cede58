import { expect, test, vi } from 'vitest';
import { writtenOf } from '../../src/wikipedia/answers.ts';
import { dayOf, fakeWiki } from './fake-wiki.ts';

const CLAIM = 'The mill has 7 looms.';
const TEXTS = ['A mill.', 'An old mill.', `An old mill. ${CLAIM}`, `A very old mill. ${CLAIM}`];
const ADDED = { kind: 'added', day: dayOf(2) };

const status = (code: number, headers = {}) => new Response('Sorry', { status: code, headers });
const apiError = (code: string, headers = {}) => Response.json({ error: { code, info: 'No.' } }, { headers });
const slept = ({ sleeps }) => sleeps.reduce((sum, one) => sum + one, 0);
const failing = (which: (request: number) => boolean, reply) =>
  fakeWiki(TEXTS, { fault: (request) => (which(request) ? reply() : null) });

test.each([
  ['429 with Retry-After in seconds', () => status(429, { 'Retry-After': '17' }), 17_000],
  ['429 with Retry-After as a date', () => status(429, { 'Retry-After': 'Sat, 02 Jan 2027 12:00:42 GMT' }), 42_000],
  ['429 with a senseless Retry-After', () => status(429, { 'Retry-After': '-1' }), 5000],
  ['503', () => status(503), 5000],
  ['maxlag with HTTP 200', () => apiError('maxlag', { 'Retry-After': '6' }), 6000],
  ['ratelimited with HTTP 200', () => apiError('ratelimited'), 5000],
  ['a database error with HTTP 200', () => apiError('internal_api_error_DBQueryError'), 5000],
  ['a lost connection', () => Promise.reject(new TypeError('Failed to fetch')), 5000],
])('counts down a wait and repeats the request after %s', async (_, reply, wait) => {
  const wiki = failing((request) => request === 3, reply);
  const waits = [];
  const ending = await wiki.search([CLAIM], { onProgress: ({ waiting }) => waiting && waits.push(waiting) });
  expect(ending).toEqual({ reason: 'finished' });
  expect(slept(wiki)).toBe(wait);
  expect(waits).toEqual(Array.from({ length: wait / 1000 }, (_, gone) => wait / 1000 - gone));
  expect(wiki.urls[3]).toEqual(wiki.urls[2]);
  expect(wiki.answers.get(CLAIM)).toMatchObject(ADDED);
});

test('gives up on a wiki that stays busy, takes no refusal for an absence, and can go on later', async () => {
  const wiki = failing(
    (request) => request >= 3 && request <= 6,
    () => status(429),
  );
  expect(await wiki.search([CLAIM])).toEqual({
    reason: 'failed',
    message: 'The wiki is busy (HTTP 429). Try again later.',
  });
  expect(slept(wiki)).toBe(5000 + 10_000 + 20_000);
  expect(writtenOf(wiki.answers.get(CLAIM))).toEqual({ date: dayOf(3), basis: 'bound', source: 'history' });
  await wiki.search([CLAIM]);
  expect(wiki.answers.get(CLAIM)).toMatchObject(ADDED);
});

test('a long Retry-After ends the search, and holds for the next one', async () => {
  const wiki = failing(
    () => true,
    () => status(429, { 'Retry-After': '600' }),
  );
  const ending = { reason: 'failed', message: 'The wiki asks for a pause. Try again in 10 minutes.' };
  expect([await wiki.search([CLAIM]), await wiki.search([CLAIM])]).toEqual([ending, ending]);
  expect(wiki.urls).toHaveLength(1);
});

test.each([
  [() => status(403), 'HTTP 403'],
  [() => apiError('accessdenied'), 'accessdenied'],
  [() => new Response('<html>Sign in to the network</html>'), 'could not be read'],
  [() => Response.json({ query: { pages: 'none' } }), 'could not be read'],
  [() => Response.json({ query: { pages: [{ missing: true }] } }), 'moved or deleted'],
])('names a lasting fault and does not repeat the request: %#', async (reply, cause) => {
  const wiki = failing((request) => request === 2, reply);
  expect(await wiki.search([CLAIM])).toEqual({ reason: 'failed', message: expect.stringContaining(cause) });
  expect(wiki.urls).toHaveLength(2);
  expect(wiki.answers.size).toBe(0);
});

test('retries count against the budget', async () => {
  const wiki = failing(
    () => true,
    () => status(503),
  );
  expect(await wiki.search([CLAIM], { budget: 2 })).toEqual({ reason: 'budget' });
  expect(wiki.urls).toHaveLength(2);
});

test('cancelling abandons a request that hangs, and makes no other', async () => {
  const cancelling = new AbortController();
  const hang = (_, signal) =>
    new Promise((_, reject) => {
      signal.addEventListener('abort', () => reject(signal.reason));
      cancelling.abort();
    });
  const wiki = fakeWiki(TEXTS, { fault: hang });
  expect(await wiki.search([CLAIM], { signal: cancelling.signal })).toEqual({ reason: 'cancelled' });
  expect(wiki.urls).toHaveLength(1);
});

test('a wiki that hangs is reported after one short wait', async () => {
  const clock = new AbortController();
  const timeout = vi.spyOn(AbortSignal, 'timeout').mockReturnValueOnce(clock.signal);
  const wiki = failing(
    () => true,
    () => {
      clock.abort();
      return Promise.reject(clock.signal.reason);
    },
  );
  expect(await wiki.search([CLAIM])).toEqual({
    reason: 'failed',
    message: expect.stringContaining('did not answer in 20 seconds'),
  });
  expect(timeout.mock.calls).toEqual([[20_000]]);
  timeout.mockRestore();
});

test('a reply with no revisions is a fault, not hidden history', async () => {
  const wiki = failing(
    (request) => request === 3,
    () => Response.json({ query: { pages: [] } }),
  );
  expect(await wiki.search([CLAIM])).toEqual({ reason: 'failed', message: expect.stringContaining('no revisions') });
  await wiki.search([CLAIM]);
  expect(wiki.answers.get(CLAIM)).toMatchObject(ADDED);
});

test('revisions deleted since they were listed are unknown, not absent', async () => {
  const wiki = failing(
    (request) => request === 3,
    () =>
      Response.json({
        query: { badrevids: Object.fromEntries([1, 2, 3].map((revid) => [revid, { revid, missing: true }])) },
      }),
  );
  await wiki.search([CLAIM]);
  expect(wiki.answers.get(CLAIM)).toMatchObject({ kind: 'hidden', day: dayOf(3), absentOn: null });
});

test('reads the replies of a wiki from before content slots', async () => {
  const revisions = [{ revid: 4, content: TEXTS[3] }];
  const wiki = failing(
    (request) => request === 1,
    () => Response.json({ warnings: {}, query: { pages: [{ pageid: 1, revisions }] } }),
  );
  await wiki.search([CLAIM]);
  expect(wiki.answers.get(CLAIM)).toMatchObject(ADDED);
});
