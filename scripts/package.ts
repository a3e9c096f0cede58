// Zips the built extensions for the two stores, and the source for Mozilla's review.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pkg from '../package.json' with { type: 'json' };
import { BROWSERS, distFolder, ROOT } from './paths.ts';
import { sourceArchive } from './source-archive.ts';

for (const browser of BROWSERS) {
  const folders = ['--source-dir', distFolder(browser), '--artifacts-dir', distFolder('.')];
  const name = ['--filename', `${pkg.name}-${pkg.version}-${browser}.zip`, '--overwrite-dest'];
  execFileSync(process.execPath, [join(ROOT, 'node_modules/web-ext/bin/web-ext.js'), 'build', ...folders, ...name], {
    stdio: 'inherit',
    env: { ...process.env, NO_UPDATE_NOTIFIER: '1' },
  });
}
writeFileSync(distFolder(`${pkg.name}-${pkg.version}-source.zip`), sourceArchive());
