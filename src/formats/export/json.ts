import { printable } from '../escape.ts';
import { type Exportable, findingsOf, namedClaims } from './findings.ts';
import { createLinker } from './link.ts';

/** The whole report on one line. `findings` ranks those of its `sentences` that ask for work, by their index. */
export function toJson(report: Exportable): string {
  return [...jsonParts(report)].join('');
}

/** The same, a sentence at a time. */
export function* jsonParts(report: Exportable): Generator<string> {
  const { sentences: all, ...about } = report;
  const kept = all.filter(({ dismissed }) => !dismissed);
  const indexes = new Map(kept.map((sentence, index) => [sentence, index]));
  const linkTo = createLinker(report);
  const links = new Map(findingsOf(report).map((sentence) => [sentence, linkTo(sentence) ?? undefined]));
  const findings = [...links.keys()].map((sentence) => {
    const [{ kind = null, words = null, note = null } = {}] = namedClaims(sentence);
    return { kind, words, note, priority: sentence.priority, sentence: indexes.get(sentence) };
  });
  yield jsonLine({ ...about, findings, sentences: [] }).slice(0, -']}\n'.length);
  for (const [index, sentence] of kept.entries()) {
    const fields = { ...sentence, dismissed: undefined, gaps: undefined, link: links.get(sentence) };
    yield (index > 0 ? ',' : '') + jsonLine(fields).trimEnd();
  }
  yield ']}\n';
}

export function jsonLine(value: object): string {
  return `${printable(JSON.stringify(value))}\n`;
}
