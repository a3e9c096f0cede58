import { normalizeEncoding } from '@exodus/bytes/encoding-browser.js';
import { encodingOf } from '../decode.ts';

/** Browsers also obey a declaration that comes after the standard's first 1,024 bytes. */
const REACH = 16_384;
/** Comments and scripts match too, so that what they hold is passed over. Quotes may be missing or doubled. */
const DECLARATION =
  /<!--[\s\S]*?(?:-->|$)|<script\b[^>]*(?:\/>|[\s\S]*?(?:<\/script|$))|(?:<meta\b[^<>]*?\bcharset|^\s*<\?xml\b[^<>]*?\bencoding)\s*=[\s"']*([\w.:-]+)/gi;
/** A page that could be read this far is in none of these, whatever it says. */
const UNUSABLE = /^(?:utf-16|replacement|x-user-defined)/;

export function htmlEncoding(bytes: Uint8Array): string {
  const opening = String.fromCharCode(...bytes.subarray(0, REACH));
  const declared = Array.from(opening.matchAll(DECLARATION), ([, label]) => label && normalizeEncoding(label));
  return encodingOf(bytes, declared.find((name) => name && !UNUSABLE.test(name)) || null);
}
