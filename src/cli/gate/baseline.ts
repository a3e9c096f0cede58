// Findings that a project has accepted for now. They are known by file and words, so lines may move.
import { existsSync, statSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import * as v from 'valibot';
import { pathFrom } from '../paths.ts';
import { writeWhole } from '../write-file.ts';
import type { Accepted } from './index.ts';
import { readJsonFile } from './json-file.ts';

const NOT_A_BASELINE = 'is not as --write-baseline writes it.';
const Entry = v.object({ text: v.string(NOT_A_BASELINE), list: v.string(NOT_A_BASELINE) }, NOT_A_BASELINE);
const Stored = v.object(
  {
    version: v.literal(1, 'must be 1.'),
    files: v.record(v.string(), v.array(Entry, NOT_A_BASELINE), NOT_A_BASELINE),
  },
  NOT_A_BASELINE,
);

/** Files are named from the baseline's own folder, so it works from any other. */
export class Baseline {
  readonly #files: Map<string, Accepted[]>;
  /** The findings of files that have gone. They may have been renamed, so these count anywhere. */
  readonly #adrift: Accepted[] = [];
  readonly #recorded = new Set<string>();

  private constructor(
    readonly path: string,
    files: Record<string, Accepted[]>,
  ) {
    this.#files = new Map(Object.entries(files));
    for (const [name, findings] of this.#files) {
      if (existsSync(resolve(dirname(path), name))) continue;
      this.#adrift.push(...findings);
      this.#files.delete(name);
    }
  }

  static async read(path: string): Promise<Baseline> {
    return new Baseline(path, (await readJsonFile(path, Stored)).files);
  }

  /** What is there must be a baseline, so that a slip on the command line overwrites no document. */
  static async forWriting(path: string): Promise<Baseline> {
    return statSync(path, { throwIfNoEntry: false })?.size ? Baseline.read(path) : new Baseline(path, {});
  }

  acceptedIn(file: string): Accepted[] {
    return [...(this.#files.get(this.#nameOf(file)) ?? []), ...this.#adrift];
  }

  /** Replaces what was held for this file. Files that a run doesn't check keep their findings. */
  record(file: string, findings: Accepted[]): void {
    const name = this.#nameOf(file);
    if (!this.#recorded.has(name)) this.#files.set(name, []);
    this.#recorded.add(name);
    for (const finding of findings) this.#files.get(name)?.push(finding);
  }

  /** Sorted, so that its changes are easy to review. Gives the number of findings. */
  async write(): Promise<number> {
    const order = (a: string, b: string): number => Number(a > b) - Number(a < b);
    const files = [...this.#files].filter(([, findings]) => findings.length > 0).sort(([a], [b]) => order(a, b));
    for (const [, findings] of files) findings.sort((a, b) => order(a.text, b.text));
    await mkdir(dirname(this.path), { recursive: true });
    const json = JSON.stringify({ version: 1, files: Object.fromEntries(files) }, null, 2);
    await writeWhole(this.path, Buffer.from(`${json}\n`));
    return files.reduce((sum, [, findings]) => sum + findings.length, 0);
  }

  #nameOf(file: string): string {
    return pathFrom(dirname(this.path), file);
  }
}
