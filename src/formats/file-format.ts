// The one table of file formats, for the command, the library and the draft page.
import { InputError } from '../limits.ts';
import type { Format } from './types.ts';

interface FormatEntry {
  /** As people call it. */
  name: string;
  /** A new file gets the first. */
  extensions: readonly [string, ...string[]];
  load(): Promise<{ format: Format }>;
}

export const FORMATS = {
  html: { name: 'HTML', extensions: ['.html', '.htm', '.xhtml'], load: () => import('./html/index.ts') },
  markdown: { name: 'Markdown', extensions: ['.md', '.markdown', '.mdx'], load: () => import('./markdown/index.ts') },
  rst: { name: 'reStructuredText', extensions: ['.rst', '.rest'], load: () => import('./rst/index.ts') },
  asciidoc: { name: 'AsciiDoc', extensions: ['.adoc', '.asciidoc'], load: () => import('./asciidoc/index.ts') },
  text: { name: 'text', extensions: ['.txt', '.text'], load: () => import('./text.ts') },
  docx: { name: 'Word', extensions: ['.docx'], load: () => import('./docx/index.ts') },
} as const satisfies Record<string, FormatEntry>;

export type FileFormat = keyof typeof FORMATS;

export const FILE_FORMATS = Object.keys(FORMATS) as FileFormat[];
export const FILE_EXTENSIONS: readonly string[] = FILE_FORMATS.flatMap((format) => FORMATS[format].extensions);

export async function loadFormat(format: FileFormat): Promise<Format> {
  return (await FORMATS[format].load()).format;
}

/** In lower case, with its dot; empty if the name has none. */
export function extensionOf(name: string): string {
  return /(?<=[^/\\])\.[^./\\]+$/.exec(name)?.[0].toLowerCase() ?? '';
}

export function findFormat(name: string): FileFormat | undefined {
  const extension = extensionOf(name);
  return FILE_FORMATS.find((format) => FORMATS[format].extensions.some((known) => known === extension));
}

/** A file with no extension is text. */
export function requireFormat(name: string): FileFormat {
  const extension = extensionOf(name);
  const format = extension ? findFormat(name) : 'text';
  if (format) return format;
  const usual = FILE_FORMATS.map((known) => FORMATS[known].extensions[0]);
  const choices = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(usual);
  throw new InputError(`${extension} files can't be read. Save it as ${choices}.`);
}
