#!/usr/bin/env node
import { version } from '../../package.json';
import { printable } from '../formats/escape.ts';
import { type CheckCommand, HELP, parseCommand } from './options.ts';
import { runCheck } from './run.ts';
import { Summary } from './summary.ts';

const EXIT = { complete: 0, expired: 1, failed: 2 };

function fail(message: string): never {
  process.stderr.write(`best-before: ${printable(message)}\n`);
  process.exit(EXIT.failed);
}

async function check(command: CheckCommand): Promise<number> {
  const summary = new Summary();
  const status = (): number => {
    if (summary.failed > 0) return EXIT.failed;
    return command.failOnExpired && summary.expired > 0 ? EXIT.expired : EXIT.complete;
  };
  process.stdout.on('error', ({ code, message }: NodeJS.ErrnoException) => {
    // A reader such as `head` has seen enough. A run that was cut short can't pass --fail-on.
    if (code === 'EPIPE') process.exit(status() || (command.failOnExpired ? EXIT.failed : EXIT.complete));
    fail(`Can't write the report: ${message}`);
  });
  await runCheck(command, summary);
  return status();
}

async function main(): Promise<void> {
  if (process.argv[2] === 'fix') return (await import('./fix.ts')).runFix(process.argv.slice(3));
  const command = parseCommand(process.argv.slice(2));
  if (command === 'help') process.stdout.write(HELP);
  else if (command === 'version') process.stdout.write(`${version}\n`);
  else process.exitCode = await check(command);
}

main().catch((error: NodeJS.ErrnoException) => {
  // Node's advice after an unknown option is about a case that hardly ever applies.
  const isUsage = error.code?.startsWith('ERR_PARSE_ARGS');
  fail(isUsage ? `${error.message.split(/\.\s/)[0]}. See best-before --help.` : error.message);
});
