// A stand-in for the API, for the faults that a real wiki can't be made to produce and for many random histories.
import { addDays } from '../../src/calendar/index.ts';
import { ArticleHistory } from '../../src/wikipedia/history/index.ts';

export const API = 'http://127.0.0.1/w/api.php';
export const dayOf = (revision: number) => addDays('2010-01-01', revision * 7);

/** `texts` run from the oldest revision, a week apart; null is hidden. A fault, if it gives a reply, is sent instead. */
export function fakeWiki(
  texts: (string | null)[],
  {
    size = 0,
    days = (index: number) => dayOf(index),
    undos = [] as number[],
    fault = (_request: number, _signal) => null,
  } = {},
) {
  const log = { urls: [] as URL[], sleeps: [] as number[] };
  let now = Date.parse('2027-01-02T12:00:00Z');
  const hashes = new Map(texts.map((text, index) => [text, `hash${index}`]));
  const listing = texts
    .map((text, index) => ({
      revid: index + 1,
      timestamp: `${days(index)}T12:00:00Z`,
      tags: undos.includes(index) ? ['mw-undo'] : [],
      size: size + (text?.length ?? 0),
      ...(text === null ? { sha1hidden: true } : { sha1: hashes.get(text) }),
    }))
    .reverse();
  const reply = (parameters: URLSearchParams) => {
    const ids = parameters.get('revids')?.split('|').map(Number);
    const from = Number(parameters.get('rvcontinue'));
    const revisions =
      ids?.map((revid) => ({ revid, slots: { main: { content: texts[revid - 1] ?? undefined } } })) ??
      listing.slice(from, from + 500);
    const more = !ids && from + 500 < listing.length && { continue: { rvcontinue: `${from + 500}`, continue: '||' } };
    return Response.json({ ...more, query: { pages: [{ pageid: 1, revisions }] } });
  };
  const history = new ArticleHistory(
    { api: API, revision: texts.length },
    {
      agent: 'test',
      now: () => now,
      async sleep(milliseconds) {
        log.sleeps.push(milliseconds);
        now += milliseconds;
      },
      async fetch(url, { signal }) {
        log.urls.push(new URL(url));
        return (await fault(log.urls.length, signal)) ?? reply(new URL(url).searchParams);
      },
    },
  );
  const search = (sentences: string[], options = {}) =>
    history.search(sentences, { signal: new AbortController().signal, ...options });
  return { ...log, search, answers: history.answers };
}
