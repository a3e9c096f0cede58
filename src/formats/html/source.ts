// From a web page's bytes to its reading, as the extension would read it.
import type { Document } from '../../page/dom.ts';
import { type PageReading, readPage } from '../../page/read.ts';
import { decodeSource, refuseDamagedWords } from '../decode.ts';
import { extensionOf } from '../file-format.ts';
import { refuseEarly } from '../reading/early-refusal.ts';
import type { Content, Origin } from '../types.ts';
import { parseHtml } from './dom.ts';
import { htmlEncoding } from './encoding.ts';

export interface HtmlSource {
  source: string;
  document: Document;
  /** Where the page lives, as far as is known. */
  url: string | null;
  reading: PageReading;
}

/** The note that Chrome and Internet Explorer put at the top of a saved page, and those of SingleFile and HTTrack. */
const SAVED_FROM =
  /<!--\s*(?:saved from url=\(\d+\)|Page saved with SingleFile\s+url: |Mirrored from )(\S+?)(?:\s|-->)/;
/** As HTML, each of these would swallow the rest of the page. */
const CLOSES_ITSELF = /<(?:script|style|title|textarea|iframe)\b[^<>]*\/>/;

/** `withPlaces` is slower, and lets each text node say where it stands in the source. */
export async function openHtml(content: Content, origin: Origin, withPlaces: boolean): Promise<HtmlSource> {
  const encoding = typeof content === 'string' ? undefined : htmlEncoding(content);
  const source = decodeSource(content, encoding);
  const isXml =
    extensionOf(origin.path ?? '') === '.xhtml' || (/^\s*<\?xml\b/.test(source) && CLOSES_ITSELF.test(source));
  await refuseEarly(source, (opening) => readPage(parseHtml(opening), { url: null, today: origin.today }));
  const document = isXml ? (await import('./xhtml.ts')).parseXhtml(source) : parseHtml(source, { lines: withPlaces });
  const url = origin.url ?? savedFrom(source);
  const reading = await readPage(document, { url, today: origin.today });
  refuseDamagedWords(reading.page, content, encoding);
  return { source, document, url, reading };
}

function savedFrom(source: string): string | null {
  const [note = '', address = ''] = SAVED_FROM.exec(source.slice(0, 4096)) ?? [];
  const url = note.includes('Mirrored') ? `https://${address}` : address;
  return /^https?:/.test(url) && URL.canParse(url) ? url : null;
}
