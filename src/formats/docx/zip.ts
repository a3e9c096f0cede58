import { strToU8, Unzip, UnzipInflate, unzipSync, type Zippable, zipSync } from 'fflate';
import { InputError, LIMITS } from '../../limits.ts';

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

/** Pictures and fonts count here, so this is above the limit on text. */
const MOST_UNPACKED = 5 * LIMITS.bytes;
const ALREADY_PACKED = /\.(?:png|jpe?g|gif|mp4|xlsx|docx)$/i;

/** The same zip, with these files replaced or added. */
export function rezip(zip: Uint8Array, texts: ReadonlyMap<string, string>): Uint8Array {
  let unpacked = 0;
  const files = unzipSync(zip, {
    filter({ originalSize }) {
      unpacked += originalSize;
      if (unpacked <= MOST_UNPACKED) return true;
      throw new InputError(`Unpacked, the file is over the limit of ${MOST_UNPACKED / 1e6} MB for saving.`);
    },
  });
  for (const [name, text] of texts) files[name] = strToU8(text);
  const packed: Zippable = {};
  for (const [name, bytes] of Object.entries(files))
    packed[name] = [bytes, { level: ALREADY_PACKED.test(name) ? 0 : 6 }];
  return zipSync(packed);
}
