import { isFinding } from '../../engine/findings.ts';
import { printable } from '../escape.ts';
import type { Exportable } from './findings.ts';
import { pageLink, sentenceLink } from './link.ts';

/** The whole report on one line. Findings on a page with an address gain a `link`. */
export function toJson(report: Exportable): string {
  const page = pageLink(report.url);
  const sentences = report.sentences.map((sentence) => {
    const link = isFinding(sentence) && sentenceLink(page, sentence.text);
    return link ? { ...sentence, link } : sentence;
  });
  return jsonLine({ ...report, sentences });
}

export function jsonLine(value: object): string {
  return `${printable(JSON.stringify(value))}\n`;
}
