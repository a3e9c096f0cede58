import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import pkg from '../../package.json' with { type: 'json' };
import { launchWithExtension } from '../../scripts/browser.ts';
import { BROWSERS, distFolder, ROOT } from '../../scripts/paths.ts';

const manifestOf = (browser) => JSON.parse(readFileSync(join(distFolder(browser), 'manifest.json'), 'utf8'));

test.each(BROWSERS)('the %s build has the models, the package’s version and no access to sites', (browser) => {
  const manifest = manifestOf(browser);
  expect(manifest.version).toBe(pkg.version);
  for (const key of ['web_accessible_resources', 'content_scripts', 'host_permissions', 'externally_connectable']) {
    expect(manifest).not.toHaveProperty(key);
  }
  expect(readdirSync(join(distFolder(browser), 'models'))).toEqual(readdirSync(join(ROOT, 'models')));
});

test('the privacy page explains every permission', () => {
  const { permissions, optional_host_permissions } = manifestOf('chrome');
  const privacy = readFileSync(join(ROOT, 'docs/privacy.md'), 'utf8');
  for (const permission of [...permissions, ...optional_host_permissions])
    expect(privacy).toContain(`\`${permission}\``);
});

test('with no browser, the message says what to install', async () => {
  vi.stubEnv('CHROME_PATH', join(ROOT, 'no-such-browser'));
  await expect(launchWithExtension(distFolder('chrome'), {})).rejects.toThrow('apt install chromium');
  vi.unstubAllEnvs();
});
