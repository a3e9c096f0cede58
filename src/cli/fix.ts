// `best-before fix`: the same file back, with the rewrites that are safe to apply unread.
import './tuning.ts';
import { parseArgs } from 'node:util';
import { checkPage } from '../engine/check.ts';
import type { Report } from '../expiry/types.ts';
import { FILE_FORMATS, FORMATS, findFormat, requireFormat } from '../formats/file-format.ts';
import { readDocument, saveDocument } from '../formats/index.ts';
import { analyser } from '../library/analyser.ts';
import { describeError, readAll, readFileBytes } from '../library/files.ts';
import { oneOf, parseSettings } from '../library/settings.ts';
import { InputError } from '../limits.ts';
import { findChanges } from './changes.ts';
import { inert } from './output/wording.ts';
import { isSameFile, STREAM, writeWhole } from './write-file.ts';

const HELP = `Rewords the relative dates that are safe to change unread, and leaves the rest of the file as it is.
A .docx gets tracked changes, and a comment on each fact to re-check.

Usage: best-before fix <file | -> (--output FILE | --in-place) [options]

Options:
  -o, --output FILE    Where to write the result, or - for standard output. Never the input itself
  --in-place           Overwrite the input
  --published DATE     When the text was written. Replaces the document's own date
  --today DATE         The day to check for (default: today)
  --sensitivity LEVEL  cautious, balanced (default) or eager
  --date-style STYLE   day-first (8 March 2019) or month-first (March 8, 2019). Default: as the text does
  --input FORMAT       ${FILE_FORMATS.join(', ')} (default: by the file's extension)
`;

const OPTIONS = {
  output: { type: 'string', short: 'o' },
  'in-place': { type: 'boolean' },
  published: { type: 'string' },
  today: { type: 'string' },
  sensitivity: { type: 'string' },
  'date-style': { type: 'string' },
  input: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
} as const;

/** Takes the arguments after `fix`. Throws on bad use or a file that can't be read, with a message for the user. */
export async function runFix(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  if (values.help) return void process.stdout.write(HELP);
  const [path] = positionals;
  if (!path || positionals.length > 1)
    throw new InputError('Name one file, as in: best-before fix a.docx --output b.docx');
  const output = await chooseOutput(path, values.output, values['in-place']);
  const settings = parseSettings({ ...values, dateStyle: values['date-style'] }, '--');
  const format = oneOf(FILE_FORMATS, values.input, '--input') ?? requireFormat(path);
  if (![format, findFormat(path), undefined].includes(findFormat(output))) {
    throw new InputError(
      `The result is ${FORMATS[format].name}, like the input. Name it ${FORMATS[format].extensions[0]}.`,
    );
  }

  const bytes = await (path === STREAM ? readAll(process.stdin) : readFileBytes(path)).catch((error: unknown) => {
    throw new InputError(describeError(error));
  });
  const origin = { path, today: settings.today };
  const reading = await readDocument(format, bytes, origin);
  const report = await checkPage(reading.page, analyser, settings);
  const { edits, notes, left } = findChanges(reading, report);
  await writeWhole(output, await saveDocument(format, bytes, { edits, notes, madeAt: new Date() }, origin));

  const counts = `Edits made: ${edits.length}. Left for you: ${left.length}. Facts to re-check: ${notes.length}.`;
  const input = path === STREAM ? 'stdin' : path;
  const lines = [
    ...left.map(({ line, advice }) => `${input}:${line}: ${advice}`),
    `${output === STREAM ? input : output}: ${counts}${whyFew(report)}`,
  ];
  process.stderr.write(`${lines.map(inert).join('\n')}\n`);
}

async function chooseOutput(path: string, output: string | undefined, inPlace = false): Promise<string> {
  if (!output && !(inPlace && path !== STREAM))
    throw new InputError('Say where to write: --output FILE, or --in-place.');
  const isInput = !output || (await isSameFile(path, output));
  if (isInput && !inPlace) throw new InputError(`${output} is the input itself. To overwrite it, use --in-place.`);
  if (inPlace && !isInput) throw new InputError('Give --output or --in-place, not both.');
  return output || path;
}

function whyFew({ status, sentences }: Report): string {
  if (status !== 'ok') return status === 'no-text' ? ' It has no text.' : ' It is not in English.';
  const isDated = sentences.some(({ writtenBasis }) => writtenBasis === 'exact');
  return isDated ? '' : ' Its day of writing is unknown: give it with --published.';
}
