import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import pkg from '../../package.json' with { type: 'json' };
import { NOTICES_FILE } from '../../scripts/notices/index.ts';
import { MODEL_NOTICES } from '../../scripts/notices/models.ts';
import { BROWSERS, distFolder, ROOT } from '../../scripts/paths.ts';

const PACKAGE = String.raw`((?:@[\w.-]+/)?\w[\w.-]*)`;
const read = (...path) => readFileSync(join(...path), 'utf8');
const sourcesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => /\.(?:tsx?|css)$/.test(file))
    .map((file) => join(folder, file));

/** The names whose section holds a licence's worth of text. */
function noticed(build) {
  const sections = read(distFolder(build), NOTICES_FILE).matchAll(/^## (\S+).*\n\n.+\n\n````text\n([\s\S]*?)\n````$/gm);
  return [...sections].filter(([, , text]) => text.length > 400).map(([, name]) => name);
}

/** Found from the source's imports, so that the test doesn't rest on the bundler's own list. */
function importedFrom(entries) {
  const [files, packages] = [new Set(entries), new Set()];
  for (const file of files) {
    const imports = read(file).matchAll(
      /^(?:import|export|@import) (?!type )(?:[^;'"]* from )?['"](.+?)(?:\?\w+)?['"]|\bimport\('(.+?)'\)(?!\.[A-Z])/gm,
    );
    for (const path of [...imports].map(([, fixed, lazy]) => fixed ?? lazy)) {
      if (path.startsWith('.')) files.add(join(file, '..', path));
      else packages.add(new RegExp(PACKAGE).exec(path)[0]);
    }
  }
  return [...packages];
}

test.each(BROWSERS)('the %s build has a notice for each package that the extension imports', (browser) => {
  const imported = importedFrom(sourcesIn(join(ROOT, 'src/extension')));
  expect(imported).toEqual(expect.arrayContaining(['onnxruntime-web', 'preact', '@fontsource-variable/figtree']));
  expect(noticed(browser)).toEqual(expect.arrayContaining(imported));
});

test('the command has a notice for each package that it imports and npm doesn’t install', () => {
  const entries = ['cli', 'library'].flatMap((name) => sourcesIn(join(ROOT, 'src', name)));
  const bundled = importedFrom(entries).filter((name) => name !== 'node' && !(name in pkg.dependencies));
  expect(bundled).toContain('dayjs');
  expect(noticed('cli')).toEqual(expect.arrayContaining(bundled));
});

test('a package that only another package imports has its notice too', () => {
  for (const build of [...BROWSERS, 'cli']) expect(noticed(build)).toContain('@lezer/highlight');
});

test.each([...BROWSERS, 'cli'])('the %s build has the notices for the models', (build) => {
  expect(noticed(build)).toEqual(expect.arrayContaining(['all-MiniLM-L6-v2', 'WordNet', 'endoflife.date']));
});

test('each file in models/ has a notice, or is wholly ours', () => {
  const unnoticed = readdirSync(join(ROOT, 'models')).filter(
    (file) => !MODEL_NOTICES.some(({ files }) => files.test(file)),
  );
  expect(unnoticed).toEqual(['rewrite-senses.json', 'second-stage.json']);
});
