import { readWords } from '../reading/reading.ts';
import type { Format } from '../types.ts';
import { openPackage, packageOf } from './package.ts';
import { gatherWords } from './read.ts';
import { rezip } from './zip.ts';

export const format: Format = {
  async read(content) {
    const { prose, lineAt } = gatherWords(openPackage(content));
    return readWords(prose, lineAt);
  },

  async save(bytes, changes) {
    if (changes.edits.length === 0 && !changes.notes?.length) return bytes;
    const { changedParts } = await import('./save.ts');
    const word = openPackage(bytes);
    return rezip(bytes, changedParts(word, gatherWords(word).prose.pieces, changes));
  },

  async toHtml(bytes, edits) {
    const [{ changedParts }, { wordToHtml }] = await Promise.all([import('./save.ts'), import('./html.ts')]);
    const word = openPackage(bytes);
    const changed = changedParts(word, gatherWords(word).prose.pieces, { edits });
    return wordToHtml(packageOf(new Map([...word.parts, ...changed])));
  },
};
