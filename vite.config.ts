// `vite build --mode chrome` or `--mode firefox`. BEST_BEFORE_DIST replaces the dist folder.
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { type CrxPlugin, crx } from '@crxjs/vite-plugin';
import { defineConfig, type Plugin } from 'vite';
import { manifestFor } from './scripts/manifest.ts';
import { notices } from './scripts/notices/index.ts';
import { distFolder } from './scripts/paths.ts';
import { PAGES } from './src/extension/pages.ts';

/** crxjs offers the content script to every site, which would let any of them detect the extension. */
const noWebAccessibleResources: CrxPlugin = {
  name: 'no-web-accessible-resources',
  enforce: 'post',
  renderCrxManifest: ({ web_accessible_resources: _, ...manifest }) => manifest,
};

/** crxjs also builds each content script as a module, which nothing loads. It goes last, as the notices list its parts. */
const noContentModule: Plugin = {
  name: 'no-content-module',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const [name, output] of Object.entries(bundle)) {
        if (output.type === 'chunk' && output.isEntry && output.facadeModuleId?.includes('/extension/content/'))
          delete bundle[name];
      }
    },
  },
};

/** All that the popup needs to start a check, so that it comes in one request. */
const START = /webextension-polyfill|preload-helper|src\/extension\/(messages|coalesce|state|tabs)\.ts/;

function copyModels(outDir: string): Plugin {
  return { name: 'copy-models', writeBundle: () => cp('models', join(outDir, 'models'), { recursive: true }) };
}

export default defineConfig(({ mode }) => {
  const browser = mode === 'firefox' ? 'firefox' : 'chrome';
  const outDir = distFolder(browser);
  return {
    plugins: [
      crx({ manifest: manifestFor(browser), browser }),
      noWebAccessibleResources,
      copyModels(outDir),
      notices(),
      noContentModule,
    ],
    oxc: { jsx: { importSource: 'preact' } },
    build: {
      outDir,
      emptyOutDir: true,
      target: 'es2023',
      modulePreload: false,
      reportCompressedSize: false,
      chunkSizeWarningLimit: 1000,
      rolldownOptions: {
        input: PAGES,
        // crxjs makes hashes depend on the folder's path, and Mozilla's reviewers must get the same files in theirs.
        output: {
          entryFileNames: 'assets/[name].js',
          chunkFileNames: 'assets/[name].js',
          codeSplitting: { groups: [{ name: 'start', test: START }] },
        },
      },
    },
  };
});
