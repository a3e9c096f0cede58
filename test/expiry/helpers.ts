import { createJudge } from '../../src/expiry/judge.ts';
import { LIFETIMES, ORIENTATIONS, ROLES } from '../../src/lifetime/classes.ts';
import { readText } from '../../src/page/text.ts';
import { findReleases } from '../../src/releases/index.ts';
import { findTimes } from '../../src/time/index.ts';

const LIVES = ['hours', 'days', 'weeks', 'months', '1-2 years', 'years', '4-10 years', '10-25 years', 'longer'];

export const exact = (date, source = 'metadata') => ({ date, source, basis: 'exact' });
export const bound = (date) => ({ date, source: 'last-modified', basis: 'bound' });

/** A network that is sure: of how long the main claim lives, or of `aside` or `none`. Claims are a kind and words. */
export function sure(life, ...claims) {
  const role = ROLES.includes(life) ? life : 'main';
  const head = (names, chosen) => names.map((name) => (name === chosen ? 9 : 0));
  const logits = [
    head(LIFETIMES, role === 'main' ? life : 'lasting'),
    head(ORIENTATIONS, 'present'),
    head(ROLES, role),
    head(LIVES, life),
  ].flat();
  return { logits, claims: claims.length === 0 && role === 'main' ? [['status']] : claims };
}

export function analysisOf(text, { logits, claims }) {
  const candidates = claims.map(([kind, words = text.split(' ')[1]]) => {
    const start = text.indexOf(words);
    return { start, end: start + words.length, kind, chance: 0.95 };
  });
  return { logits, candidates, timing: findTimes(text), releases: findReleases(text), cues: [] };
}

export function judge(text, prediction, { written = exact('2019-03-06'), sentence = {}, ...settings } = {}) {
  const { page } = readText(text);
  page.dates.written = written;
  Object.assign(page.sentences[0], sentence);
  return createJudge(page, [analysisOf(text, prediction)], { today: '2027-01-02', ...settings })(0);
}
