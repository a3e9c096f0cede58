import { InputError } from '../limits.ts';

export const FILE_FORMATS = ['html', 'markdown', 'text', 'docx'] as const;
export type FileFormat = (typeof FILE_FORMATS)[number];

export const EXTENSIONS: Record<FileFormat, readonly string[]> = {
  html: ['.html', '.htm', '.xhtml'],
  markdown: ['.md', '.markdown', '.mdx'],
  text: ['.txt', '.text'],
  docx: ['.docx'],
};

/** In lower case, with its dot; empty if the name has none. */
export function extensionOf(name: string): string {
  return /(?<=[^/\\])\.[^./\\]+$/.exec(name)?.[0].toLowerCase() ?? '';
}

export function findFormat(name: string): FileFormat | undefined {
  const extension = extensionOf(name);
  return FILE_FORMATS.find((format) => EXTENSIONS[format].includes(extension));
}

/** A file with no extension is text. */
export function requireFormat(name: string): FileFormat {
  const extension = extensionOf(name);
  const format = extension ? findFormat(name) : 'text';
  if (!format) throw new InputError(`${extension} files can't be read. Save it as .docx, .html, .md or .txt.`);
  return format;
}
