// best-before.json. Its paths start from its own folder.
import { dirname, resolve } from 'node:path';
import ignore from 'ignore';
import * as v from 'valibot';
import { CLAIM_KINDS, type ClaimKind } from '../../claims/kinds/index.ts';
import { SENSITIVITIES, type Sensitivity } from '../../expiry/types.ts';
import { pathFrom } from '../paths.ts';
import { readJsonFile } from './json-file.ts';

export interface Config {
  kinds?: ClaimKind[];
  sensitivity?: Sensitivity;
  git?: boolean;
  baseline?: string;
  isExcluded?(path: string, isFolder: boolean): boolean;
  /** Undefined where no pattern says either way. */
  isHistory?(path: string): boolean | undefined;
}

const oneOf = <const Choices extends readonly string[]>(choices: Choices): v.PicklistSchema<Choices, string> =>
  v.picklist(choices, `must be one of ${choices.join(', ')}.`);
const Patterns = v.optional(v.array(v.string('must be a string.'), 'must be a list of patterns.'), []);
const FIELDS = {
  exclude: Patterns,
  history: Patterns,
  kinds: v.optional(v.pipe(v.array(oneOf(CLAIM_KINDS), 'must be a list.'), v.minLength(1, 'must name a kind.'))),
  sensitivity: v.optional(oneOf(SENSITIVITIES)),
  git: v.optional(v.boolean('must be true or false.')),
  baseline: v.optional(v.string('must be a path.')),
};
const Settings = v.strictObject(
  FIELDS,
  `is unknown. The file holds one object with ${Object.keys(FIELDS).join(', ')}.`,
);

export async function readConfig(file: string): Promise<Config> {
  const { exclude, history, baseline, ...settings } = await readJsonFile(file, Settings);
  const folder = dirname(file);
  const matcher = (patterns: string[]): ((path: string, isFolder?: boolean) => boolean | undefined) => {
    // People write "./docs" and "docs\old", which mean nothing in a .gitignore.
    const rules = ignore().add(patterns.map((it) => it.replace(/\\(?=\w)/g, '/').replace(/^(!?)\.\//, '$1/')));
    return (path, isFolder) => {
      const name = pathFrom(folder, path);
      if (!ignore.isPathValid(name)) return undefined;
      const { ignored, unignored } = rules.test(isFolder ? `${name}/` : name);
      return ignored || (unignored ? false : undefined);
    };
  };
  const excludes = matcher(exclude);
  return {
    ...settings,
    baseline: baseline && resolve(folder, baseline),
    isExcluded: (path, isFolder) => excludes(path, isFolder) ?? false,
    isHistory: matcher(history),
  };
}
