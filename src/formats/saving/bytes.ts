// Edits a text file where it lies, so that its encoding, byte-order mark, line ends and bad bytes all stay.
import { TextDecoder } from '@exodus/bytes/encoding-browser.js';
import type { Rewrite } from '../../rewrites/types.ts';
import { encodingOf } from '../decode.ts';

/** The most bytes that a decoder holds back, waiting for the rest of a character. */
const HELD_BACK = 4;

/** The edits are in order, and measured in the text that `decodeSource` gives. */
export function editBytes(bytes: Uint8Array, edits: readonly Rewrite[], encoding = encodingOf(bytes)): Uint8Array {
  const text = new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes);
  const lineEnd = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
  const [textOffset, byteOffset] = [createTextOffsets(text), createByteOffsets(bytes, encoding)];
  const parts: Uint8Array[] = [];
  let done = 0;
  for (const { start, end, replacement } of edits) {
    parts.push(bytes.subarray(done, byteOffset(textOffset(start))));
    parts.push(encode(replacement.replaceAll('\n', lineEnd), encoding));
    done = byteOffset(textOffset(end));
  }
  parts.push(bytes.subarray(done));

  const edited = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  let at = 0;
  for (const part of parts) {
    edited.set(part, at);
    at += part.length;
  }
  return edited;
}

/** For rising offsets: counts the byte-order mark and the `\r` of each `\r\n` back in. */
function createTextOffsets(text: string): (offset: number) => number {
  let extra = text.startsWith('\ufeff') ? 1 : 0;
  let next = text.indexOf('\r\n');
  return (offset) => {
    for (; next >= 0 && next < offset + extra; next = text.indexOf('\r\n', next + 2)) extra++;
    return offset + extra;
  };
}

/** For rising offsets: decodes up to each, a byte at a time near the end. That holds for any encoding. */
function createByteOffsets(bytes: Uint8Array, encoding: string): (offset: number) => number {
  const decoder = new TextDecoder(encoding, { ignoreBOM: true });
  let [read, decoded] = [0, 0];
  return (offset) => {
    while (decoded < offset && read < bytes.length) {
      const step = bytes.subarray(read, read + Math.max(1, offset - decoded - HELD_BACK));
      decoded += decoder.decode(step, { stream: true }).length;
      read += step.length;
    }
    return read;
  };
}

function encode(text: string, encoding: string): Uint8Array {
  if (encoding.startsWith('utf-16')) {
    const units = new DataView(new ArrayBuffer(text.length * 2));
    for (let at = 0; at < text.length; at++) units.setUint16(at * 2, text.charCodeAt(at), encoding === 'utf-16le');
    return new Uint8Array(units.buffer);
  }
  // Only HTML can declare an older encoding, and it can name any character by number.
  const safe = encoding === 'utf-8' ? text : text.replace(/\P{ASCII}/gu, (found) => `&#${found.codePointAt(0)};`);
  return new TextEncoder().encode(safe);
}
