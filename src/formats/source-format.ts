import { applyRewrites } from '../rewrites/apply.ts';
import { decodeSource, refuseDamagedWords } from './decode.ts';
import { refuseEarly } from './reading/early-refusal.ts';
import { editBytes } from './saving/bytes.ts';
import type { Format, Origin, Reading } from './types.ts';

type ReadSource = (source: string, origin: Origin) => Reading | Promise<Reading>;

/** A format whose authors edit its source, as they do Markdown's. */
export function sourceFormat(readSource: ReadSource, render?: (source: string) => Promise<string>): Format {
  return {
    async read(content, origin) {
      const source = decodeSource(content);
      await refuseEarly(source, (opening) => readSource(opening, origin));
      const reading = await readSource(source, origin);
      refuseDamagedWords(reading.page, content);
      return reading;
    },
    save: async (bytes, { edits }) => editBytes(bytes, edits),
    toHtml: render && ((bytes, edits) => render(applyRewrites(decodeSource(bytes), edits))),
  };
}
