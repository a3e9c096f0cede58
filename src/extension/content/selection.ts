// Added to a page by "Check selection". It reads, and neither checks nor paints.
import { localDay, type PartialDate } from '../../calendar/index.ts';
import { readPage } from '../../page/read.ts';
import { pageAddress } from '../address.ts';
import { markQuotedLines } from '../draft/opening/quoted-lines.ts';
import { storedNotes } from '../storage.ts';
import { createPause } from './pause.ts';

export interface Selected {
  text: string;
  writtenOn: PartialDate | null;
}

export interface SelectionReader {
  readBestBeforeSelection?(): Promise<Selected>;
}

/** The date that all the selected sentences share: their post's, else the user's for the page, else the page's own. */
async function dateOf(range: Range | null): Promise<PartialDate | null> {
  const options = { url: location.href, today: localDay(new Date()), pause: createPause(new AbortController().signal) };
  const [{ page, rangeOf }, notes] = await Promise.all([
    readPage(document, options),
    storedNotes(pageAddress(location.href)).read(),
  ]);
  const pageWritten = notes.date ? { date: notes.date, basis: 'exact' } : page.dates.written;
  const isSelected = (own: Range | null): boolean =>
    own?.startContainer.getRootNode() === range?.startContainer.getRootNode() &&
    own !== null &&
    range?.compareBoundaryPoints(Range.START_TO_END, own) === 1 &&
    range.compareBoundaryPoints(Range.END_TO_START, own) === -1;
  const written: (typeof pageWritten)[] = range ? [] : [pageWritten];
  for (const [index, { posted = pageWritten }] of page.sentences.entries()) {
    if (isSelected(rangeOf(index))) written.push(posted);
    await options.pause();
  }
  const [date = null, another] = new Set(written.map((one) => (one?.basis === 'exact' ? one.date : null)));
  return another === undefined ? date : null;
}

(globalThis as SelectionReader).readBestBeforeSelection = async () => {
  const selection = getSelection();
  const text = selection?.toString() ?? '';
  const range = selection && !selection.isCollapsed ? selection.getRangeAt(0) : null;
  const quotations = [...document.querySelectorAll('blockquote')].filter((quote) => range?.intersectsNode(quote));
  // What the user has typed into a page is not as old as the page.
  const isTyped = document.activeElement?.matches(':read-write');
  return {
    text: markQuotedLines(
      text,
      // biome-ignore lint/performance/useDomNodeTextContent: the selection's text is also the text as rendered
      quotations.map(({ innerText }) => innerText),
    ),
    writtenOn: isTyped ? null : await dateOf(range).catch(() => null),
  };
};
