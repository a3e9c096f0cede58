import { Unzip, UnzipInflate } from 'fflate';
import { InputError, LIMITS } from '../limits.ts';

/** Deflate expands at most 1,032 times, so a step overshoots the limit by under 17 MB. */
const STEP = 16_384;

/** The named UTF-8 files of a zip. The limit applies to what comes out, since the sizes that a zip declares can lie. */
export function unzipTexts(zip: Uint8Array, wanted: RegExp): Map<string, string> {
  const texts = new Map<string, string>();
  let unpacked = 0;
  const reader = new Unzip((file) => {
    if (!wanted.test(file.name)) return;
    const decoder = new TextDecoder();
    let text = '';
    file.ondata = (error, chunk, final) => {
      if (error) throw error;
      unpacked += chunk.length;
      if (unpacked > LIMITS.bytes) {
        throw new InputError(`Unpacked, the document is over the limit of ${LIMITS.bytes / 1e6} MB.`);
      }
      text += decoder.decode(chunk, { stream: !final });
      if (final) texts.set(file.name, text);
    };
    file.start();
  });
  reader.register(UnzipInflate);
  try {
    for (let at = 0; at < zip.length; at += STEP) reader.push(zip.subarray(at, at + STEP), at + STEP >= zip.length);
  } catch (error) {
    throw error instanceof InputError ? error : new InputError('The file is damaged or was only partly saved.');
  }
  return texts;
}
