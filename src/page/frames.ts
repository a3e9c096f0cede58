// A page may keep its text in frames. Each is read as a page of its own, and the readings are joined.

import type { Coverage } from './content/unread.ts';
import type { Frame } from './dom.ts';
import type { SentencePlace } from './ranges.ts';
import type { Page, PageSentence, Unread } from './types.ts';

/** The reading of one document. */
export interface Part {
  page: Omit<Page, 'status' | 'unread'>;
  places: SentencePlace[];
  coverage: Coverage;
  /** The frames that it shows. */
  frames: Frame[];
}

/** In pixels. Anything smaller is a button or a tracker. */
const SMALLEST_FRAME = { width: 150, height: 50 };
/** A frame with less prose than this share of the main text's is an advertisement or a widget. */
const LEAST_FRAME_SHARE = 0.25;
/** A frame that covers this share of the window is likely to be what the reader came for. */
const MAIN_FRAME_SHARE = 0.4;
/** With this many characters of prose, a page is more than a shell round a frame. */
const SOLID_PROSE = 1000;
/** Unread prose is worth a notice from this share of the page's, and this many characters unless nothing was read. */
const MUCH_UNREAD = { share: 1 / 3, characters: 200 };

/** Null for a frame from another site, and wherever there is no browser. */
export function documentIn({ clientWidth = 0, clientHeight = 0, contentDocument }: Frame): Document | null {
  const isShown = clientWidth >= SMALLEST_FRAME.width && clientHeight >= SMALLEST_FRAME.height;
  const document = isShown ? contentDocument : null;
  return document?.body && document.designMode !== 'on' ? document : null;
}

/** The part with the most prose gives the page its title, kind and dates. The first part is the page itself. */
export function joinParts(
  parts: [Part, ...Part[]],
  everything: boolean,
): Pick<Part, 'places'> & { page: Omit<Page, 'status'> } {
  const [top] = parts;
  const main = parts.reduce((best, part) => (part.coverage.read > best.coverage.read ? part : best));
  const isRead = (part: Part): boolean =>
    part === top || everything || part.coverage.read >= LEAST_FRAME_SHARE * main.coverage.read;
  const { dates } = (main.page.dates.written ? main : top).page;
  const sentences: PageSentence[] = [];
  for (const part of parts.filter(isRead)) {
    const firstBlock = (sentences.at(-1)?.block ?? -1) + 1;
    const own = part === main || part.page.dates === dates ? undefined : { posted: part.page.dates.written };
    for (const sentence of part.page.sentences)
      sentences.push({ ...own, ...sentence, block: firstBlock + sentence.block });
  }
  const sum = (count: (part: Part) => number): number => parts.reduce((total, part) => total + count(part), 0);
  const read = sum((part) => (isRead(part) ? part.coverage.read : 0));
  const coverage = { read, unread: sum(({ coverage }) => coverage.read + coverage.unread) - read };
  const unread = findUnread(
    coverage,
    parts.flatMap(({ frames }) => frames),
  );
  const title = main.page.title ?? top.page.title;
  return {
    page: { ...main.page, url: top.page.url, title, dates, sentences, ...(unread && { unread }) },
    places: parts.filter(isRead).flatMap(({ places }) => places),
  };
}

function findUnread({ read, unread }: Coverage, frames: Frame[]): Unread | undefined {
  const share = unread / (read + unread);
  const isMuch = share >= MUCH_UNREAD.share && (unread >= MUCH_UNREAD.characters || read === 0);
  const sealedFrame = read < SOLID_PROSE && frames.some(isSealedText);
  return isMuch || sealedFrame ? { share: isMuch ? share : 0, sealedFrame } : undefined;
}

/** A large frame from another site, unless it is a player. */
function isSealedText(frame: Frame): boolean {
  const view = frame.ownerDocument?.defaultView;
  if (!view || frame.contentDocument || frame.hasAttribute('allowfullscreen')) return false;
  return (frame.clientWidth ?? 0) * (frame.clientHeight ?? 0) >= MAIN_FRAME_SHARE * view.innerWidth * view.innerHeight;
}
