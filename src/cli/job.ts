// All the work on one document, from bytes to printed report. Worker threads run this file.
import type { CheckSettings } from '../expiry/types.ts';
import { decodeText } from '../formats/decode.ts';
import { checkBytes, checkRecord, type FileReport } from '../library/check.ts';
import { describeError } from '../library/files.ts';
import { fieldsOf, readId, readRecord } from '../library/record.ts';
import { InputError } from '../limits.ts';
import { type Outcome, type Tally, tally } from './outcome.ts';
import { loadPrinter, type OutputOptions } from './output/index.ts';
import { type Source, STDIN } from './sources.ts';

export interface Job {
  source: Source;
  settings: CheckSettings;
  output: OutputOptions;
}

export interface JobResult {
  printed: string;
  tally: Tally;
}

export default async function runJob({ source, settings, output }: Job): Promise<JobResult> {
  const outcome = await checkSource(source, settings);
  return { printed: (await loadPrinter(output)).document(outcome), tally: tally(outcome) };
}

async function checkSource(source: Source, settings: CheckSettings): Promise<Outcome> {
  const path = source.path === STDIN ? 'stdin' : source.path;
  const recordLine = 'line' in source ? source.line : undefined;
  let id: Outcome['id'] = recordLine ? `${path}:${recordLine}` : path;
  try {
    if ('error' in source) throw new InputError(source.error);
    let report: FileReport;
    if (source.format === 'jsonl') {
      const fields = fieldsOf(parseJson(decodeText(source.bytes)));
      id = readId(fields) ?? id;
      report = await checkRecord(readRecord(fields), settings);
    } else {
      report = await checkBytes(source, settings);
    }
    return { id, path, recordLine, report };
  } catch (error) {
    return { id, path, recordLine, error: `${recordLine ? `Line ${recordLine}: ` : ''}${describeError(error)}` };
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
