import { markdownText, toMarkdown } from '../../formats/export/markdown.ts';
import { listed } from '../../library/report.ts';
import { whyUnchecked } from '../outcome.ts';
import { percent } from '../summary.ts';
import type { Printer } from './index.ts';

const TABLE_HEAD = '| Document | Probably out of date | Sentences | Share |\n|---|--:|--:|--:|\n';

export const markdownPrinter: Printer = {
  document(outcome) {
    const { id, report } = outcome;
    if (report?.status === 'ok') return `${toMarkdown(listed({ ...report, id }))}\n`;
    return `# ${markdownText(String(id))}\n\nNot checked. ${markdownText(whyUnchecked(outcome) ?? '')}\n\n`;
  },
  summary(summary) {
    if (summary.documents < 2 && summary.skipped.size === 0) return '';
    const rows = summary.stalest.map(
      ({ name, expired, sentences }) =>
        `| ${markdownText(name)} | ${expired} | ${sentences} | ${percent(expired / sentences)} |\n`,
    );
    return `# Summary\n\n${markdownText(summary.describe())}\n${rows.length > 0 ? `\n${TABLE_HEAD}${rows.join('')}` : ''}`;
  },
};
