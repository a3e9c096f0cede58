import { printable } from '../escape.ts';
import { type Exportable, findingsOf, namedClaims } from './findings.ts';
import { createLinker } from './link.ts';

/** The whole report on one line. `findings` ranks those of its `sentences` that ask for work, by their index. */
export function toJson(report: Exportable): string {
  const { sentences: all, ...about } = report;
  const kept = all.filter(({ dismissed }) => !dismissed);
  const indexes = new Map(kept.map((sentence, index) => [sentence, index]));
  const linkTo = createLinker(report);
  const links = new Map(findingsOf(report).map((sentence) => [sentence, linkTo(sentence) ?? undefined]));
  const findings = [...links.keys()].map((sentence) => {
    const [{ kind = null, words = null, note = null } = {}] = namedClaims(sentence);
    return { kind, words, note, priority: sentence.priority, sentence: indexes.get(sentence) };
  });
  const sentences = kept.map((sentence) => ({
    ...sentence,
    dismissed: undefined,
    gaps: undefined,
    link: links.get(sentence),
  }));
  return jsonLine({ ...about, findings, sentences });
}

export function jsonLine(value: object): string {
  return `${printable(JSON.stringify(value))}\n`;
}
