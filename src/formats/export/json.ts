import { printable } from '../escape.ts';
import { type Exportable, isFinding } from './findings.ts';
import { sentenceLink } from './link.ts';

/** The whole report on one line. Findings on a page with an address gain a `link`. */
export function toJson(report: Exportable): string {
  const sentences = report.sentences.map((sentence) => {
    const link = isFinding(sentence) && sentenceLink(report.url, sentence.text);
    return link ? { ...sentence, link } : sentence;
  });
  return jsonLine({ ...report, sentences });
}

export function jsonLine(value: object): string {
  return `${printable(JSON.stringify(value))}\n`;
}
