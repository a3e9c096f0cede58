import { checkSize } from '../../page/limits.ts';
import { readText } from '../../page/text.ts';
import type { Span } from '../../text/span.ts';
import type { DraftReading } from '../draft.ts';
import { addBody } from './body.ts';
import { readFrontMatter } from './front-matter.ts';
import { Prose } from './prose.ts';

export async function readMarkdown(input: string): Promise<DraftReading> {
  checkSize(input.length);
  // The parser knows only `\n`, and no table with a space after its last bar. Lengths are kept, so offsets hold.
  const source = input
    .replace(/\\?\r\n?|^\ufeff/g, (found) => '\n'.padStart(found.length))
    .replace(/\|([ \t]+)$/gm, '$1|');
  const { end = 0, title = null, dates } = (await readFrontMatter(source)) ?? {};

  const prose = new Prose();
  const titleAt = title ? source.slice(0, end).indexOf(title) : -1;
  if (title && titleAt >= 0) {
    prose.beginBlock({ role: 'title', quoted: false });
    prose.add(title, titleAt, titleAt + title.length, 'fixed');
  }
  addBody(prose, ' '.repeat(Math.max(0, end - 1)) + (end ? '\n' : '') + source.slice(end));

  const { page, spans, inputOffset } = readText(prose.text);
  const sentences = page.sentences.map((sentence, index) => {
    const span = spans[index] as Span;
    const { role, quoted } = prose.blockAt(span.start);
    const code = prose.codeIn(span);
    return { ...sentence, role, ...(quoted && { quoted }), ...(code.length > 0 && { code }) };
  });
  return {
    page: {
      ...page,
      title: title ?? sentences.find(({ role }) => role === 'title')?.text ?? null,
      dates: dates ?? page.dates,
      sentences,
    },
    spans: spans.map((span) => prose.sourceOf(span)),
    locate(index, { start, end }) {
      const span = { start: inputOffset(index, start), end: inputOffset(index, end) };
      return prose.isEditable(span) ? prose.sourceOf(span) : null;
    },
  };
}
