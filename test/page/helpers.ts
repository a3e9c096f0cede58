import { parseHtml } from '../../src/formats/html/dom.ts';
import { readPage } from '../../src/page/read.ts';

export const TODAY = '2027-01-02';

export const STORY = [
  'The harbour board met on the quay and heard from the crews of eleven boats.',
  'Dredging has left the north channel deeper than at any time since the war.',
  'The ferry company wants a longer ramp before it brings in a larger vessel.',
];
export const paragraphs = (sentences = STORY) => sentences.map((text) => `<p>${text}</p>`).join('\n');

export async function pageOf(html, url = null) {
  return (await readPage(parseHtml(html), { url, today: TODAY })).page;
}

export const textsOf = (page) => page.sentences.map(({ text }) => text);

/** The sentences read from markup placed at the end of a short article. */
export async function readAfterStory(markup) {
  return (await pageOf(`<article>${paragraphs()}${markup}</article>`)).sentences.slice(STORY.length);
}
