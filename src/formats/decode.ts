// Node 20's own TextDecoder reads Windows-1252 as Latin-1, which loses curly quotes. In a browser this is the native one.
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { InputError } from '../limits.ts';
import { checkSize } from '../page/limits.ts';
import type { Page } from '../page/types.ts';
import type { Content } from './types.ts';

/** UTF-8, unless a byte-order mark says UTF-16 or the document declares another. */
export function encodingOf(bytes: Uint8Array, declared?: string | null): string {
  return getBOMEncoding(bytes) ?? declared ?? 'utf-8';
}

/** Refuses any byte that isn't valid. */
export function decodeText(bytes: Uint8Array, encoding = encodingOf(bytes)): string {
  checkSize(bytes.length);
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(`The text is not valid ${encoding.toUpperCase()}. Save it again with UTF-8 as its encoding.`);
  }
  return refuseBinary(text);
}

/** The text as readers take it: no byte-order mark, `\n` at the end of each line, and U+FFFD for a bad byte. */
export function decodeSource(content: Content, encoding?: string): string {
  const text =
    typeof content === 'string'
      ? content
      : refuseBinary(new TextDecoder(encoding ?? encodingOf(content), { ignoreBOM: true }).decode(content));
  return text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
}

/** A bad byte does no harm in a comment or a script. In a sentence it would change the words. */
export function refuseDamagedWords({ sentences, status }: Page, content: Content, encoding?: string): void {
  if (typeof content === 'string') return;
  if (status !== 'ok' || sentences.some(({ text }) => text.includes('\ufffd'))) decodeText(content, encoding);
}

function refuseBinary(text: string): string {
  if (!text.includes('\0')) return text;
  throw new InputError('This is binary data, or UTF-16 with no byte-order mark. Save it as UTF-8 text.');
}
