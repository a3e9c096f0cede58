// What the config file and the baselines add to a command. Their code is loaded only if there are any.
import { join, relative } from 'node:path';
import type { Baseline } from './gate/baseline.ts';
import type { Config } from './gate/config.ts';
import { STDIN } from './input/walk.ts';
import type { CheckCommand } from './options.ts';
import { findAbove } from './paths.ts';

const CONFIG_NAME = 'best-before.json';

export interface Project {
  config: Config;
  baseline?: Baseline;
  newBaseline?: Baseline;
}

export async function loadProject(command: CheckCommand): Promise<Project> {
  const file = command.config ?? findConfig(command.paths);
  const config = file ? await (await import('./gate/config.ts')).readConfig(file) : {};
  const { writeBaseline, baseline = config.baseline } = command;
  if (writeBaseline === undefined && baseline === undefined) return { config };
  const { Baseline } = await import('./gate/baseline.ts');
  if (writeBaseline !== undefined) return { config, newBaseline: await Baseline.forWriting(writeBaseline) };
  return { config, baseline: await Baseline.read(baseline as string) };
}

function findConfig([first = STDIN]: readonly string[]): string | null {
  const folder = (first !== STDIN && findAbove(first, CONFIG_NAME)) || findAbove('.', CONFIG_NAME);
  return folder && relative('.', join(folder, CONFIG_NAME));
}
