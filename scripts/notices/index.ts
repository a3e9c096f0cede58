// Vite's own `build.license` misses fonts, models and packages that ship no licence file.
import type { Plugin } from 'vite';
import { MODEL_NOTICES } from './models.ts';
import { formatNotices } from './notice.ts';
import { packageNotices } from './packages.ts';

export const NOTICES_FILE = 'THIRD-PARTY-LICENSES.md';

/** Writes the notices for all that a build bundles: code, fonts, WebAssembly and models. */
export function notices(): Plugin {
  return {
    name: 'third-party-notices',
    generateBundle(_, bundle) {
      const files = Object.values(bundle).flatMap((output) =>
        output.type === 'chunk' ? output.moduleIds : output.originalFileNames,
      );
      const source = formatNotices([...MODEL_NOTICES, ...packageNotices(files)]);
      this.emitFile({ type: 'asset', fileName: NOTICES_FILE, source });
    },
  };
}
