import { KINDS } from '../../claims/kinds/index.ts';
import { distinctMentions, type Fact, isOffer, listFacts, wordsOf } from '../../engine/facts.ts';
import { statusOf } from '../../engine/findings.ts';
import type { Suggestion } from '../../rewrites/types.ts';
import { overlap } from '../../text/span.ts';
import { escapeMarkdown, printable } from '../escape.ts';
import {
  describeDates,
  describeSuggestion,
  type Exportable,
  findingsOf,
  type PlacedSentence,
  reworded,
} from './findings.ts';
import { createLinker, pageLink } from './link.ts';

type Quote = (sentence: PlacedSentence) => string;

/** A checklist in two parts, each ranked by priority: facts to re-check, and dates to reword. */
export function toMarkdown(report: Exportable): string {
  const page = pageLink(report.url);
  const linkTo = createLinker(report);
  const quote: Quote = (sentence) => {
    const link = linkTo(sentence);
    return (
      markdownText(sentence.text) + (link ? ` ([show](${link}))` : sentence.line ? ` (line ${sentence.line})` : '')
    );
  };
  const findings = findingsOf(report);
  const facts = listFacts(findings).map((fact) => factItem(fact, quote));
  const dates = findings.flatMap((sentence) => dateItem(sentence, quote) ?? []);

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

function item(head: string, details: string[]): string {
  return `- [ ] ${head}\n${details.map((detail) => `  - ${detail}\n`).join('')}`;
}

function question({ text }: PlacedSentence, suggestion: Suggestion): string {
  return `**to decide**: ${markdownText(describeSuggestion(text, suggestion))}`;
}

function factItem(fact: Fact<PlacedSentence>, quote: Quote): string {
  const heads = distinctMentions(fact.mentions).map((mention) => {
    const { kind, note } = mention.claim;
    return `**${KINDS[kind].label}** ${markdownText(`“${wordsOf(mention)}”: ${note}`)}`;
  });
  const details = fact.mentions.flatMap(({ sentence, claim }) => [
    `**${statusOf(sentence)}**: ${quote(sentence)}`,
    ...sentence.suggestions
      .filter((suggestion) => overlap(suggestion, claim) && isOffer(sentence, suggestion))
      .map((offer) => question(sentence, offer)),
  ]);
  return item(`${fact.person ? `${markdownText(fact.person)}: ` : ''}${heads.join(' ')}`, [...new Set(details)]);
}

function dateItem(sentence: PlacedSentence, quote: Quote): string | null {
  const text = reworded(sentence);
  const questions = sentence.suggestions.filter((suggestion) => !isOffer(sentence, suggestion));
  const details = [
    ...(text ? [`**reworded**: ${markdownText(text)}`] : []),
    ...questions.map((suggestion) => question(sentence, suggestion)),
  ];
  return details.length > 0 ? item(quote(sentence), details) : null;
}

/** Between two dollar signs, GitHub sees mathematics. */
export function markdownText(text: string): string {
  return escapeMarkdown(printable(text)).replaceAll('$', '\\$');
}
