import { parseArgs } from 'node:util';
import type { CheckSettings } from '../expiry/types.ts';
import { FILE_FORMATS } from '../formats/file-format.ts';
import { oneOf, parseSettings } from '../library/settings.ts';
import { InputError } from '../limits.ts';
import { OUTPUT_FORMATS, type OutputOptions } from './output/index.ts';
import { type InputFormat, STDIN } from './sources.ts';

export interface CheckCommand {
  paths: string[];
  input: InputFormat | undefined;
  format: OutputOptions['format'];
  settings: CheckSettings;
  jobs: number | undefined;
  failOnExpired: boolean;
}

const MOST_JOBS = 256;

export const HELP = `Finds the sentences that have probably gone out of date.

Usage: best-before check [options] <file | folder | ->...
       best-before fix <file> --output FILE      (see best-before fix --help)

Reads .html, .md, .txt, .docx and .jsonl files, folders of them, and standard input (-).

Options:
  --published DATE     When the text was written. Replaces each document's own date
  --today DATE         The day to check for (default: today)
  --sensitivity LEVEL  cautious, balanced (default) or eager
  --date-style STYLE   day-first (8 March 2019) or month-first (March 8, 2019). Default: as the text does
  --input FORMAT       html, markdown, text, docx or jsonl (default: by the file's extension)
  --format FORMAT      readable (default), jsonl, csv or markdown
  --fail-on expired    Exit with 1 if a sentence has expired
  --jobs N             Documents to check at once (default: all cores, given enough work)
  -h, --help           Show this help
  -v, --version        Show the version

Examples:
  best-before check story.docx --published 2019-03-06
  best-before check docs/ --fail-on expired
  best-before check --input jsonl --format jsonl - < archive.jsonl

Exit status: 0 when the run completes; 1 by --fail-on; 2 for bad use, or if a document could not be read.
`;

const OPTIONS = {
  published: { type: 'string' },
  today: { type: 'string' },
  sensitivity: { type: 'string' },
  'date-style': { type: 'string' },
  input: { type: 'string' },
  format: { type: 'string' },
  'fail-on': { type: 'string' },
  jobs: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

/** Throws on bad use, with a message for the user. */
export function parseCommand(args: string[]): CheckCommand | 'help' | 'version' {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const [command, ...paths] = positionals;
  if (values.help || command === 'help') return 'help';
  if (values.version) return 'version';
  if (command !== 'check') throw new InputError('The command is "check" or "fix", as in: best-before check story.md');
  if (paths.length === 0 && process.stdin.isTTY) throw new InputError('Name a file or folder to check.');

  const { jobs } = values;
  if (jobs !== undefined && !(/^[1-9]\d*$/.test(jobs) && Number(jobs) <= MOST_JOBS)) {
    throw new InputError(`--jobs must be a whole number from 1 to ${MOST_JOBS}, not "${jobs}".`);
  }
  return {
    paths: paths.length > 0 ? [...new Set(paths)] : [STDIN],
    input: oneOf([...FILE_FORMATS, 'jsonl'], values.input, '--input'),
    format: oneOf(OUTPUT_FORMATS, values.format, '--format') ?? 'readable',
    settings: parseSettings({ ...values, dateStyle: values['date-style'] }, '--'),
    jobs: jobs === undefined ? undefined : Number(jobs),
    failOnExpired: oneOf(['expired'], values['fail-on'], '--fail-on') !== undefined,
  };
}
