// All the work on one document, from bytes to printed report. Worker processes run this file.
import './tuning.ts';
import type { CheckSettings } from '../expiry/types.ts';
import { decodeText } from '../formats/decode.ts';
import { checkBytes, checkRecord } from '../library/check.ts';
import { describeError } from '../library/files.ts';
import { fieldsOf, readId, readRecord } from '../library/record.ts';
import type { FileReport } from '../library/report.ts';
import { InputError } from '../limits.ts';
import { type Accepted, markAccepted, type Policy, toBaseline } from './gate/index.ts';
import { gitDater } from './git/index.ts';
import type { Source } from './input/sources.ts';
import { STDIN } from './input/walk.ts';
import { type Outcome, type Tally, tally } from './outcome.ts';
import { loadPrinter, type OutputOptions, toBytes } from './output/index.ts';

export interface Job {
  source: Source;
  settings: CheckSettings;
  policy: Policy;
  output: OutputOptions;
  usesGit: boolean;
  writesBaseline: boolean;
}

export interface JobResult {
  printed: Uint8Array;
  tally: Tally;
  /** For a new baseline. */
  findings?: Accepted[];
}

export default async function runJob(job: Job): Promise<JobResult> {
  const outcome = await checkSource(job);
  return {
    printed: toBytes((await loadPrinter(job.output)).document(outcome)),
    tally: tally(outcome),
    findings: job.writesBaseline ? outcome.report && toBaseline(outcome.report) : undefined,
  };
}

async function checkSource({ source, settings, policy, output, usesGit }: Job): Promise<Outcome> {
  const path = source.path === STDIN ? 'stdin' : source.path;
  const recordLine = 'line' in source ? source.line : undefined;
  const warnings: string[] = [];
  let id: Outcome['id'] = recordLine ? `${path}:${recordLine}` : path;
  try {
    if ('error' in source) throw new InputError(source.error);
    let report: FileReport;
    if (source.format === 'jsonl') {
      const fields = fieldsOf(parseJson(decodeText(source.bytes)));
      id = readId(fields) ?? id;
      report = await checkRecord(readRecord(fields), settings);
    } else {
      const hasLines = source.path !== STDIN && source.format !== 'docx';
      const options = { datesAll: output.format === 'jsonl', warn: (message: string) => warnings.push(message) };
      report = await checkBytes(source, settings, usesGit && hasLines ? gitDater(source, options) : undefined);
    }
    // The name of a file of records, such as news.jsonl, says nothing of any one of them.
    markAccepted(report, source, recordLine ? { ...policy, isHistory: policy.isHistory ?? false } : policy);
    return { id, path, recordLine, warnings, report };
  } catch (fault) {
    const error = `${recordLine ? `Line ${recordLine}: ` : ''}${describeError(fault)}`;
    return { id, path, recordLine, warnings, error, isOurFault: !(fault instanceof InputError) };
  }
}

function parseJson(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch (error) {
    if (line.trimStart().startsWith('['))
      throw new InputError("This starts a JSON array. jq -c '.[]' makes JSON Lines of it.");
    throw new InputError(`This is not valid JSON (${(error as Error).message}). Each document must be on one line.`);
  }
}
