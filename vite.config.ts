// `vite build --mode chrome` or `--mode firefox`. BEST_BEFORE_DIST replaces the dist folder.
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { type CrxPlugin, crx } from '@crxjs/vite-plugin';
import { defineConfig, type Plugin } from 'vite';
import { manifestFor } from './scripts/manifest.ts';
import { distFolder } from './scripts/paths.ts';
import { PAGES } from './src/extension/pages.ts';

/** crxjs offers the content script to every site, which would let any of them detect the extension. */
const noWebAccessibleResources: CrxPlugin = {
  name: 'no-web-accessible-resources',
  enforce: 'post',
  renderCrxManifest: ({ web_accessible_resources: _, ...manifest }) => manifest,
};

function copyModels(outDir: string): Plugin {
  return { name: 'copy-models', writeBundle: () => cp('models', join(outDir, 'models'), { recursive: true }) };
}

/** The Open Font Licence must travel with the fonts. */
function copyFontLicences(outDir: string): Plugin {
  const copy = (font: string): Promise<void> =>
    cp(`node_modules/@fontsource-variable/${font}/LICENSE`, join(outDir, `assets/${font}-licence.txt`));
  return {
    name: 'copy-font-licences',
    writeBundle: async () => void (await Promise.all(['figtree', 'newsreader'].map(copy))),
  };
}

export default defineConfig(({ mode }) => {
  const browser = mode === 'firefox' ? 'firefox' : 'chrome';
  const outDir = distFolder(browser);
  return {
    plugins: [
      crx({ manifest: manifestFor(browser), browser }),
      noWebAccessibleResources,
      copyModels(outDir),
      copyFontLicences(outDir),
    ],
    oxc: { jsx: { importSource: 'preact' } },
    build: {
      outDir,
      emptyOutDir: true,
      target: 'es2023',
      modulePreload: false,
      reportCompressedSize: false,
      chunkSizeWarningLimit: 1000,
      rolldownOptions: { input: PAGES },
    },
  };
});
