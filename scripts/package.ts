// Zips the built extensions for the two stores.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import pkg from '../package.json' with { type: 'json' };
import { BROWSERS, distFolder, ROOT } from './paths.ts';

for (const browser of BROWSERS) {
  const folders = ['--source-dir', distFolder(browser), '--artifacts-dir', distFolder('.')];
  const name = ['--filename', `${pkg.name}-${pkg.version}-${browser}.zip`, '--overwrite-dest'];
  execFileSync(process.execPath, [join(ROOT, 'node_modules/web-ext/bin/web-ext.js'), 'build', ...folders, ...name], {
    stdio: 'inherit',
    env: { ...process.env, NO_UPDATE_NOTIFIER: '1' },
  });
}
