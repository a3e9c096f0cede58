// Which of a text's dates its sentences are counted from.
import { daysBetween, lastDay } from '../../calendar/index.ts';
import type { SourcedDate, Written } from '../types.ts';

/** An edit this soon is a correction, and leaves the text as old as it was. */
const CORRECTION_DAYS = 30;

/** `updated` is an update that readers are told of. */
export function writtenFrom(published: SourcedDate | null, updated: SourcedDate | null): Written | null {
  if (updated && (!published || daysBetween(lastDay(published.date), lastDay(updated.date)) > CORRECTION_DAYS)) {
    return { ...updated, basis: 'bound' };
  }
  return published && { ...published, basis: 'exact' };
}
