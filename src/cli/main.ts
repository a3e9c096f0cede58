#!/usr/bin/env node
import { version } from '../../package.json';
import { type CheckCommand, HELP, isGate, NO_PATH, parseCommand } from './options.ts';
import { runCheck, tell } from './run.ts';
import { Summary } from './summary.ts';

const EXIT = { complete: 0, expired: 1, failed: 2 };

function fail(message: string): never {
  tell(message);
  process.exit(EXIT.failed);
}

async function check(command: CheckCommand): Promise<number> {
  const summary = new Summary();
  const status = (): number => {
    if ((command.allowUnreadable ? summary.faults : summary.failed) > 0) return EXIT.failed;
    return isGate(command) && summary.totals.failing > 0 ? EXIT.expired : EXIT.complete;
  };
  process.stdout.on('error', ({ code, message }: NodeJS.ErrnoException) => {
    // A reader such as `head` has seen enough. A run that was cut short can't pass for a whole one.
    const mustFinish = command.failOn || command.allowUnreadable || command.writeBaseline !== undefined;
    if (code === 'EPIPE') process.exit(status() || (mustFinish ? EXIT.failed : EXIT.complete));
    fail(`Can't write the report: ${message}`);
  });
  await runCheck(command, summary);
  // `check $DOCS` with that variable unset must not pass a build.
  if (command.isUnnamed && command.failOn && summary.totals.sentences + summary.failed === 0) fail(NO_PATH);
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
