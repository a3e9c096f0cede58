import { execFileSync } from 'node:child_process';

/** Runs a script of this folder with the interpreter that PYTHON names, and returns what it prints. */
export function runPython(script: string, args: readonly string[], input = ''): string {
  return execFileSync(process.env.PYTHON ?? 'python3', [`training/papers/${script}`, ...args], {
    input,
    encoding: 'utf8',
    stdio: ['pipe', 'pipe', 'inherit'],
  });
}
