import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path/posix';
import { expect, test } from 'vitest';

const imports = readdirSync('src', { recursive: true })
  .map((name) => `src/${name.replaceAll('\\', '/')}`)
  .filter((file) => /\.tsx?$/.test(file))
  .flatMap((file) =>
    [...readFileSync(file, 'utf8').matchAll(/(?:from |import\()'([^']+)'/g)].map(([, source]) => ({
      folder: file.split('/')[1],
      target: source.startsWith('.') ? join(dirname(file), source) : source,
    })),
  );

const importersOf = (prefix) =>
  new Set(imports.filter(({ target }) => target.startsWith(prefix)).map(({ folder }) => folder));

test.each([
  ['node:', ['cli', 'library']],
  ['webextension-polyfill', ['extension']],
  ['src/extension/', ['extension']],
  ['src/cli/', ['cli']],
])('only the proper folders import %s', (prefix, folders) => {
  expect(importersOf(prefix)).toEqual(new Set(folders));
});

test.each([
  ['lifetime', 'expiry'],
  ['expiry', 'engine'],
  ['text', 'time'],
  ['calendar', 'time'],
])('%s imports nothing from %s', (lower, higher) => {
  expect(importersOf(`src/${higher}/`)).toContain(higher);
  expect(importersOf(`src/${higher}/`)).not.toContain(lower);
});
