// The source that Mozilla's reviewers rebuild the extension from.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import pkg from '../package.json' with { type: 'json' };
import { ROOT } from './paths.ts';

const BUILD_STEPS = `# Building Best Before ${pkg.version} for Firefox

You need Linux or macOS, and Node.js ${pkg.engines.node} with its npm, from https://nodejs.org/. The submitted extension was built on
${process.platform} (${process.arch}) with Node.js ${process.versions.node}. In this folder, run:

\`\`\`sh
npm ci --ignore-scripts
npm run build:firefox
\`\`\`

\`dist/firefox/\` then holds the same files as the submitted extension.

- Vite bundles and minifies \`src/\` with the packages that \`package-lock.json\` pins. Nothing is obfuscated.
- The \`.wasm\` file is copied unchanged from the npm package \`onnxruntime-web\`, whose source is at
  https://github.com/microsoft/onnxruntime. It is the reason for \`wasm-unsafe-eval\`.
- \`models/\` is data, not code, and is copied unchanged. \`docs/model.md\` says how it is trained.
- \`docs/privacy.md\` explains each permission and request.
`;

/** The working tree, as that is what was built, less what git ignores. */
export function sourceArchive(): Uint8Array {
  const listing = execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], {
    cwd: ROOT,
    encoding: 'utf8',
  });
  const paths = listing.split('\0').filter((path) => path && existsSync(join(ROOT, path)));
  const files = paths.map((path) => [path, readFileSync(join(ROOT, path))]);
  return zipSync({ ...Object.fromEntries(files), 'BUILD.md': strToU8(BUILD_STEPS) });
}
