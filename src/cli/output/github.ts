// GitHub Actions' workflow commands, which it shows as annotations.
import { repositoryPath } from '../paths.ts';
import { alertsOf } from './alerts.ts';
import type { Printer } from './index.ts';
import { inert } from './wording.ts';

function annotation(level: string, properties: Record<string, string | number>, message: string): string {
  const escaped = (text: string, special: RegExp): string => inert(text).replace(special, encodeURIComponent);
  const fields = Object.entries(properties).map(([name, value]) => `${name}=${escaped(String(value), /[%:,]/g)}`);
  return `::${level} ${fields.join(',')}::${escaped(message, /%/g)}\n`;
}

export const githubPrinter: Printer = {
  document(outcome) {
    const { path, recordLine = 1, error } = outcome;
    if (error)
      return annotation('error', { file: repositoryPath(path), line: recordLine, title: 'Not checked' }, error);
    // The log shows only the message, so that names the place too.
    return alertsOf(outcome)
      .map(({ level, file, line, endLine, title, message, finding }) =>
        annotation(level, { file, line, endLine, title }, `${message} In ${file}:${line}: ${finding.text}`),
      )
      .join('');
  },
  summary(summary) {
    const warnings = [...summary.warnings].map((warning) => annotation('warning', { title: 'Best Before' }, warning));
    return `${warnings.join('')}${inert(summary.describe())}\n`;
  },
};
