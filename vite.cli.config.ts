import { defineConfig } from 'vite';
import { notices } from './scripts/notices/index.ts';

// Libraries are bundled, which makes start-up quicker and the install smaller. These two find files of their own.
const EXTERNAL = ['onnxruntime-web', 'tinypool'];

export default defineConfig({
  plugins: [notices()],
  publicDir: false,
  ssr: { noExternal: true, external: EXTERNAL },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/cli',
    rolldownOptions: {
      input: { main: 'src/cli/main.ts', job: 'src/cli/job.ts', library: 'src/library/index.ts' },
      // Models and the worker's entry are found relative to the chunk that asks, so all chunks share one folder.
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
