import { readFile } from 'node:fs/promises';
import { createAnalyser } from '../engine/analyser.ts';

// Both src/library and dist/cli are two levels below the package's root.
const MODELS = new URL(/* @vite-ignore */ '../../models/', import.meta.url);

/** One for each process. It loads a model when a sentence first needs it. */
export const analyser = createAnalyser((file) => readFile(new URL(file, MODELS)));
