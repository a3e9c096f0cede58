import { needsRecheck, statusOf } from '../../engine/findings.ts';
import { escapeMarkdown, printable } from '../escape.ts';
import { describeDates, type Exportable, type PlacedSentence, reworded } from './findings.ts';
import { pageLink, sentenceLink } from './link.ts';

/** A checklist in two parts: facts to re-check, and dates to reword. */
export function toMarkdown(report: Exportable): string {
  const page = pageLink(report.url);
  const item = ({ text, line }: PlacedSentence, note: string): string => {
    const link = sentenceLink(page, text);
    const place = link ? ` ([show](${link}))` : line ? ` (line ${line})` : '';
    return `- [ ] ${markdownText(text)}${place}\n  - ${note}\n`;
  };
  const facts = report.sentences
    .filter(needsRecheck)
    .map((sentence) => item(sentence, `**${statusOf(sentence)}**: ${markdownText(sentence.reason)}`));
  const dates = report.sentences.flatMap((sentence) => {
    const text = reworded(sentence);
    return text ? [item(sentence, `**reworded**: ${markdownText(text)}`)] : [];
  });

  const name = markdownText(String(report.id ?? report.title ?? report.url ?? 'Draft'));
  return [
    `# ${page ? `[${name}](${page})` : name}\n`,
    `${describeDates(report)}\n`,
    facts.length > 0 && `## Facts to re-check\n\n${facts.join('')}`,
    dates.length > 0 && `## Dates to reword\n\n${dates.join('')}`,
    facts.length + dates.length === 0 && 'Nothing to re-check or reword.\n',
  ]
    .filter(Boolean)
    .join('\n');
}

/** Between two dollar signs, GitHub sees mathematics. */
export function markdownText(text: string): string {
  return escapeMarkdown(printable(text)).replaceAll('$', '\\$');
}
