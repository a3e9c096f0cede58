// What the card says.
import { type DateStyle, type Day, formatDate } from '../../../calendar/index.ts';
import { KINDS } from '../../../claims/kinds/index.ts';
import type { Claim } from '../../../claims/types.ts';
import { type Finding, statusOf } from '../../../engine/findings.ts';
import { describeTag } from '../../../wikipedia/tags.ts';
import { furtherReason, isListedForAside, shownClaims } from '../../claims.ts';
import { capitalised, describeConfidence, describeExpiry, describeWritten } from '../../wording.ts';
import { button, element } from './overlay.ts';

function fact(term: string, value: string): HTMLElement {
  return element('div', {}, element('dt', {}, term), element('dd', {}, value));
}

function shelfLife(finding: Finding, style: DateStyle | undefined): HTMLElement[] {
  if (!finding.expiresOn) return [];
  const end = fact(finding.verdict === 'expired' ? 'Expired' : 'Expires', describeExpiry(finding, style));
  const tags = (finding.tags ?? []).map((tag) => fact('Tagged', describeTag(tag, style)));
  return [element('dl', {}, fact('Written', describeWritten(finding, style)), end, ...tags)];
}

function aside({ start, end, note }: Claim, text: string): HTMLElement {
  return element('p', { class: 'aside' }, element('q', {}, text.slice(start, end)), ` ${note}`);
}

export interface FindingOptions {
  dateStyle: DateStyle | undefined;
  /** The day shown, unless that is today. */
  day: Day | null;
  /** Such as "2 of 9". */
  place: string | undefined;
  onDismiss: () => unknown;
}

export function findingContent(finding: Finding, { dateStyle, day, place, onDismiss }: FindingOptions): HTMLElement {
  const { text, verdict, confidence } = finding;
  const [lead, ...others] = shownClaims(finding);
  const status = capitalised(statusOf(finding));
  const reason = furtherReason(finding);
  const details = [
    ...(lead ? [element('p', { class: 'lead' }, lead.note)] : []),
    element('p', { class: 'spoken' }, text),
    ...(reason ? [element('p', { class: 'why' }, reason)] : []),
    ...(isListedForAside(finding) ? [] : shelfLife(finding, dateStyle)),
    ...others.map((claim) => aside(claim, text)),
    ...(day ? [element('p', { class: 'day' }, `As on ${formatDate(day, dateStyle)}, not today.`)] : []),
  ];
  const sure = verdict === 'expired' ? describeConfidence(confidence) : 'Best Before';
  return element(
    'div',
    {
      role: 'dialog',
      'aria-label': place ? `${status}, ${place}` : status,
      'aria-describedby': 'details',
      class: verdict,
    },
    element(
      'div',
      { class: 'head' },
      ...(lead ? [element('span', { class: 'kind' }, KINDS[lead.kind].label)] : []),
      element('strong', {}, status),
    ),
    element('div', { id: 'details' }, ...details),
    element(
      'div',
      { class: 'foot' },
      element('span', {}, place ? `${sure} · ${place}` : sure),
      button('Dismiss', onDismiss),
    ),
  );
}

export function dismissedContent(isRemembered: boolean, onUndo: () => unknown): HTMLElement {
  const text = isRemembered ? 'Dismissed on this page.' : 'Dismissed for this visit only.';
  const attributes = { role: 'dialog', 'aria-label': text, class: 'note' };
  return element('div', attributes, element('span', {}, text), button('Undo', onUndo));
}

export function noticeContent(text: string): HTMLElement {
  return element('div', { role: 'alert', class: 'note notice' }, element('strong', {}, 'Best Before'), ' ', text);
}
