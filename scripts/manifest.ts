import type { ManifestV3Export } from '@crxjs/vite-plugin';
import base from '../manifest.json' with { type: 'json' };
import pkg from '../package.json' with { type: 'json' };
import { contactOf } from '../src/wikipedia/agent.ts';
import type { BrowserName } from './paths.ts';

/** manifest.json is Chrome's. Firefox has a sidebar for the side panel and an event page for the worker. */
export function manifestFor(browser: BrowserName): ManifestV3Export {
  const chrome = { ...base, version: pkg.version, homepage_url: contactOf(pkg) };
  if (browser === 'chrome') return chrome as ManifestV3Export;
  const { side_panel, minimum_chrome_version: _version, incognito: _incognito, ...shared } = chrome;
  return {
    ...shared,
    permissions: base.permissions.filter((permission) => permission !== 'sidePanel'),
    action: { ...base.action, default_area: 'navbar' },
    background: { scripts: [base.background.service_worker], type: 'module' },
    sidebar_action: {
      default_title: base.name,
      default_icon: base.action.default_icon,
      default_panel: side_panel.default_path,
      open_at_install: false,
    },
    browser_specific_settings: {
      gecko: {
        id: '{7d0c5b1e-3f6a-4c8d-9b52-6e1a4f0d2c97}',
        // Before 153 a content script can't use adoptedStyleSheets (Mozilla bug 1751346).
        strict_min_version: '153.0',
        data_collection_permissions: { required: ['none'] },
      },
    },
  } as ManifestV3Export;
}
