// One SARIF 2.1.0 log, written as the results come.
import { createHash } from 'node:crypto';
import type { Invocation, Notification, ReportingDescriptor, Result, Tool } from 'sarif';
import { version } from '../../../package.json';
import { CLAIM_KINDS, type ClaimKind, KINDS } from '../../claims/kinds/index.ts';
import { printable } from '../../formats/escape.ts';
import { type Alert, alertsOf } from './alerts.ts';
import type { Printer } from './index.ts';

const SCHEMA = 'https://json.schemastore.org/sarif-2.1.0.json';
const HELP =
  'Update or remove the words. To keep them, put a best-before-ignore comment before the paragraph, or write a baseline.';

const json = (value: unknown): string => printable(JSON.stringify(value));
/** In a message, square brackets make a link and braces a placeholder. */
const plain = (text: string): string => text.replace(/[\\[\]]/g, '\\$&').replace(/[{}]/g, '$&$&');

function ruleOf(kind: ClaimKind): ReportingDescriptor {
  const { label, noun } = KINDS[kind];
  return {
    id: kind,
    shortDescription: { text: `${label} that is probably out of date` },
    fullDescription: { text: `${noun} that has probably gone out of date since it was written, or soon will.` },
    help: { text: HELP },
  };
}

function resultOf({ level, kind, file, line, endLine, title, message, finding }: Alert): Result {
  const { text, priority, confidence, expiresOn, writtenOn, writtenSource } = finding;
  const uri = file.split('/').map(encodeURIComponent).join('/');
  const region = { startLine: line, endLine, snippet: { text } };
  return {
    ruleId: kind,
    ruleIndex: CLAIM_KINDS.indexOf(kind),
    level,
    message: { text: plain(`${message} ${title}.`) },
    locations: [{ physicalLocation: { artifactLocation: { uri }, region } }],
    partialFingerprints: { 'sentence/v1': createHash('sha256').update(text).digest('hex').slice(0, 32) },
    rank: Math.round(100 * priority),
    properties: { confidence, expiresOn, writtenOn, writtenSource },
  };
}

const tool: Tool = { driver: { name: 'Best Before', version, rules: CLAIM_KINDS.map(ruleOf) } };

export const sarifPrinter: Printer = {
  header: `{"$schema":"${SCHEMA}","version":"2.1.0","runs":[{"tool":${json(tool)},"results":[\n`,
  document: (outcome) => alertsOf(outcome).map(resultOf).map(json).join(',\n'),
  separator: ',\n',
  summary({ failed, errors, warnings }) {
    const notice = (level: Notification.level, text: string): Notification => ({
      level,
      message: { text: plain(text) },
    });
    const invocation: Invocation = {
      executionSuccessful: failed === 0,
      toolExecutionNotifications: [
        ...errors.map(({ name, error }) => notice('error', `${name}: ${error}`)),
        ...[...warnings].map((warning) => notice('warning', warning)),
      ],
    };
    return `\n],"invocations":[${json(invocation)}]}]}\n`;
  },
};
