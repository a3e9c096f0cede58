import { parseArgs } from 'node:util';
import { CLAIM_KINDS, type ClaimKind } from '../claims/kinds/index.ts';
import type { CheckSettings } from '../expiry/types.ts';
import { FILE_EXTENSIONS } from '../formats/file-format.ts';
import { oneOf, parseSettings } from '../library/settings.ts';
import { InputError } from '../limits.ts';
import { INPUT_FORMATS } from './input/sources.ts';
import { type InputFormat, STDIN } from './input/walk.ts';
import { OUTPUT_FORMATS, type OutputOptions } from './output/index.ts';

export interface CheckCommand {
  paths: string[];
  /** No path was named, so standard input is read. */
  isUnnamed: boolean;
  input: InputFormat | undefined;
  format: OutputOptions['format'];
  settings: CheckSettings;
  jobs: number | undefined;
  kinds: ClaimKind[] | undefined;
  failOn: 'expired' | 'unsure' | undefined;
  allowUnreadable: boolean;
  noGit: boolean;
  config: string | undefined;
  baseline: string | undefined;
  writeBaseline: string | undefined;
}

/** Whether findings fail this run. */
export function isGate({ failOn, writeBaseline }: CheckCommand): boolean {
  return failOn !== undefined && writeBaseline === undefined;
}

export const NO_PATH = 'Name a file or folder to check.';
const MOST_JOBS = 256;

export const HELP = `Finds the sentences that have probably gone out of date.

Usage: best-before check [options] <file | folder | ->...
       best-before fix <file> --output FILE      (see best-before fix --help)

Reads files, folders and standard input (-): ${FILE_EXTENSIONS.join(' ')} .jsonl

Options:
  --published DATE       When the text was written. Replaces each document's own date
  --today DATE           The day to check for (default: today)
  --sensitivity LEVEL    cautious, balanced (default) or eager
  --kinds LIST           Only these kinds of claim: ${CLAIM_KINDS.join(',')}
  --date-style STYLE     day-first (8 March 2019) or month-first (March 8, 2019). Default: as the text does
  --input FORMAT         ${INPUT_FORMATS.join(', ')} (default: by the file's extension)
  --format FORMAT        ${OUTPUT_FORMATS.join(', ')} (default: readable)
  --jobs N               Documents to check at once (default: all cores, given enough work)
  -h, --help             Show this help
  -v, --version          Show the version

In CI:
  --fail-on expired      Exit with 1 if a sentence has expired, unless it is accepted, history or unsure
  --fail-on unsure       The same, and also if the finding is unsure
  --write-baseline FILE  Accept today's findings, and list them in FILE
  --baseline FILE        Leave out the findings that FILE lists
  --config FILE          Settings and exclusions (default: the nearest best-before.json)
  --no-git               Don't date lines by their last change in git
  --allow-unreadable     Report a document that can't be read, but don't exit with 2 for it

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
  kinds: { type: 'string', multiple: true },
  config: { type: 'string' },
  baseline: { type: 'string' },
  'write-baseline': { type: 'string' },
  'no-git': { type: 'boolean', default: false },
  'allow-unreadable': { type: 'boolean', default: false },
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
  if (paths.length === 0 && process.stdin.isTTY) throw new InputError(NO_PATH);

  const { jobs } = values;
  if (jobs !== undefined && !(/^[1-9]\d*$/.test(jobs) && Number(jobs) <= MOST_JOBS)) {
    throw new InputError(`--jobs must be a whole number from 1 to ${MOST_JOBS}, not "${jobs}".`);
  }
  return {
    paths: paths.length > 0 ? [...new Set(paths)] : [STDIN],
    isUnnamed: paths.length === 0,
    input: oneOf(INPUT_FORMATS, values.input, '--input'),
    format: oneOf(OUTPUT_FORMATS, values.format, '--format') ?? 'readable',
    settings: parseSettings({ ...values, dateStyle: values['date-style'] }, '--'),
    jobs: jobs === undefined ? undefined : Number(jobs),
    failOn: oneOf(['expired', 'unsure'], values['fail-on'], '--fail-on'),
    kinds: values.kinds
      ?.flatMap((list) => list.split(','))
      .flatMap((kind) => oneOf(CLAIM_KINDS, kind.trim().toLowerCase(), '--kinds') ?? []),
    allowUnreadable: values['allow-unreadable'],
    noGit: values['no-git'],
    config: values.config,
    baseline: values.baseline,
    writeBaseline: values['write-baseline'],
  };
}
