// Node 20's own TextDecoder reads Windows-1252 as Latin-1, which loses curly quotes. In a browser this is the native one.
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';
import sniffHtmlEncoding from 'html-encoding-sniffer';
import { InputError } from '../limits.ts';
import { checkSize } from '../page/limits.ts';

/** UTF-8, unless a byte-order mark says UTF-16. */
export function decodeText(bytes: Uint8Array): string {
  return decode(bytes, getBOMEncoding(bytes) ?? 'utf-8');
}

/** Like text, but the page may also declare its encoding. */
export function decodeHtml(bytes: Uint8Array): string {
  return decode(bytes, sniffHtmlEncoding(bytes, { defaultEncoding: 'utf-8' }));
}

function decode(bytes: Uint8Array, encoding: string): string {
  checkSize(bytes.length);
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(`The text is not valid ${encoding.toUpperCase()}. Save it again with UTF-8 as its encoding.`);
  }
  if (text.includes('\0')) {
    throw new InputError('This is binary data, or UTF-16 with no byte-order mark. Save it as UTF-8 text.');
  }
  return text;
}
