import { extensionOf } from '../file-format.ts';
import { fieldName, headerDates } from '../reading/header-dates.ts';
import { Prose } from '../reading/prose.ts';
import { readSource } from '../reading/reading.ts';
import { sourceFormat } from '../source-format.ts';
import type { Origin, Reading } from '../types.ts';
import { addBody } from './body.ts';
import { readFrontMatter } from './front-matter.ts';
import { coverSiteMarks } from './site-marks.ts';

/** Docusaurus, VitePress and others allow components in a .md file. */
const COMPONENT = /^(?:<[A-Z][a-z][\w.]*(?:\s+[\w:-]+=|\s*\/>)|<\/[A-Z][a-z][\w.]*>)/m;
const FENCED_CODE = /^ *(```+|~~~+)[\s\S]*?(?:^ *\1|$(?!\n))/gm;

async function readMarkdown(source: string, { path = '', today }: Origin): Promise<Reading> {
  const { end, fields } = await readFrontMatter(source);
  const prose = new Prose();
  const title = fields.find(([name]) => fieldName(name) === 'title')?.[1];
  const titleAt = title ? source.slice(0, end).indexOf(title) : -1;
  if (title && titleAt >= 0) {
    prose.beginParagraph({ role: 'title' });
    prose.add(title, titleAt, titleAt + title.length, 'fixed');
  }
  const body = (end ? '\n'.padStart(end) : '') + source.slice(end);
  const isMdx = extensionOf(path) === '.mdx' || (COMPONENT.test(body) && COMPONENT.test(body.replace(FENCED_CODE, '')));
  // The parser knows no table with a space after its last bar. Lengths are kept, so offsets hold.
  const covered = coverSiteMarks(prose, body, isMdx).replace(/\|([ \t]+)$/gm, '$1|');
  addBody(prose, { source, covered, isMdx });
  return readSource(prose, source, { title, dates: headerDates(fields, today) });
}

async function render(source: string): Promise<string> {
  const [{ micromark }, { gfm, gfmHtml }] = await Promise.all([import('micromark'), import('micromark-extension-gfm')]);
  const body = source.slice((await readFrontMatter(source)).end);
  return micromark(body, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });
}

export const format = sourceFormat(readMarkdown, render);
