// What the card says. Page text goes in as text nodes only.
import type { DateStyle } from '../../calendar/index.ts';
import type { Finding } from '../../engine/findings.ts';
import { describeConfidence, describeExpiry, describeWritten } from '../wording.ts';

export function element(tag: string, attributes: Record<string, string>, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

function fact(term: string, value: string): HTMLElement {
  return element('div', {}, element('dt', {}, term), element('dd', {}, value));
}

function button(label: string, onPress: () => void): HTMLElement {
  const made = element('button', { type: 'button' }, label);
  // The page's script can reach the card, but mustn't act for the user.
  made.addEventListener('click', (event) => event.isTrusted && onPress());
  return made;
}

export interface FindingOptions {
  dateStyle: DateStyle | undefined;
  /** Such as "2 of 9". */
  place: string | undefined;
  onDismiss: () => void;
}

export function findingContent(finding: Finding, { dateStyle, place, onDismiss }: FindingOptions): HTMLElement {
  return element(
    'div',
    { role: 'dialog', 'aria-label': `Probably out of date${place ? `, ${place}` : ''}`, 'aria-describedby': 'details' },
    element(
      'div',
      { class: 'head' },
      element('strong', {}, 'Probably out of date'),
      element('span', { class: finding.strong ? 'sure strong' : 'sure' }, describeConfidence(finding.confidence)),
    ),
    element(
      'div',
      { id: 'details' },
      element('p', { class: 'spoken' }, finding.text),
      element('p', {}, finding.reason),
      element(
        'dl',
        {},
        fact('Written', describeWritten(finding, dateStyle)),
        fact('Expired', describeExpiry(finding, dateStyle)),
      ),
    ),
    element(
      'div',
      { class: 'foot' },
      element('span', {}, place ? `Best Before · ${place}` : 'Best Before'),
      button('Dismiss', onDismiss),
    ),
  );
}

export function dismissedContent(isRemembered: boolean, onUndo: () => void): HTMLElement {
  const text = isRemembered ? 'Dismissed on this page.' : 'Dismissed for this visit only.';
  const attributes = { role: 'dialog', 'aria-label': text, class: 'note' };
  return element('div', attributes, element('span', {}, text), button('Undo', onUndo));
}

export function noticeContent(text: string): HTMLElement {
  return element('div', { role: 'alert', class: 'note notice' }, element('strong', {}, 'Best Before'), ' ', text);
}
