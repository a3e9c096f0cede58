// The reports on a reading's sentences for one day. What still stands of earlier ones is not worked out again.
import { daysBetween } from '../../../calendar/index.ts';
import { judgePage } from '../../../engine/check.ts';
import type { CheckSettings, SentenceReport } from '../../../expiry/types.ts';
import { EXPIRING_DAYS } from '../../../expiry/verdict.ts';
import type { Pause } from '../../../page/content/walk.ts';
import type { Pass } from './pass.ts';

export interface Verdicts {
  settings: CheckSettings;
  /** With a gap for each sentence that has yet to be analysed. */
  reports: (SentenceReport | undefined)[];
  isFinal: boolean;
  /** Every verdict is right, but some notes and confidences are still those of another day. */
  isRough: boolean;
}

const isSame = (one: CheckSettings, other: CheckSettings): boolean =>
  (Object.keys(one) as (keyof CheckSettings)[]).every((name) => one[name] === other[name]);

/** Early verdicts stand until the whole page is in, and final ones until a setting changes. */
export async function verdictsFor(
  pass: Pass,
  settings: CheckSettings,
  known: Verdicts[],
  pause: Pause,
): Promise<Verdicts> {
  const same = known.find((verdicts) => !verdicts.isRough && isSame(verdicts.settings, settings));
  if (same?.isFinal) return same;
  const analyses = [...pass.analyses];
  const isFinal = analyses.every(Boolean);
  const reports = await judgePage(pass.reading.page, analyses, settings, { pause, kept: isFinal ? [] : same?.reports });
  return { settings, reports, isFinal, isRough: false };
}

/** If only the day has moved, it judges just the sentences whose verdict may have, so that a drag keeps up. */
export async function roughVerdictsFor(
  pass: Pass,
  settings: CheckSettings,
  known: Verdicts[],
  pause: Pause,
): Promise<Verdicts> {
  const last = known.find((other) => other.isFinal && isSame({ ...other.settings, today: settings.today }, settings));
  if (!last || last.settings.today === settings.today) return verdictsFor(pass, settings, known, pause);
  const [earlier = '', later = ''] = [last.settings.today, settings.today].sort();
  const stands = ({ verdict, expiresOn }: SentenceReport): boolean =>
    expiresOn ? expiresOn < earlier || daysBetween(later, expiresOn) > EXPIRING_DAYS : verdict === 'lasting';
  const kept = last.reports.map((report) => (report && stands(report) ? report : undefined));
  const reports = await judgePage(pass.reading.page, pass.analyses, settings, { pause, kept });
  return { settings, reports, isFinal: true, isRough: true };
}
