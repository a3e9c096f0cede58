import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createPassageReader } from '../../src/wikipedia/matching/passages.ts';
import { locateSentence, presenceOf } from '../../src/wikipedia/matching/tracked.ts';
import { plainParagraphs } from '../../src/wikipedia/wikitext/paragraphs.ts';

const read = (wikitext: string) => createPassageReader()(wikitext, async () => {});
const locate = async (sentence: string, wikitext: string) =>
  locateSentence(sentence, await read(`The town lies on a hill. ${wikitext} Its church is old.`));

test.each([
  [
    'The mayor is Ann Lee.',
    "The [[Mayor of Marl|mayor]] is '''[[Ann Lee]]'''.<ref name=a/><ref>{{cite web|title=A. B}}</ref>",
  ],
  ['Three ferries serve Marl.', 'Three [[Ferry|ferrie]]s<!-- was. Two --> serve{{sfn|Lee|2004|p=3}} [[Marl]].'],
  ['R&D costs £5 million – a record.', 'R&amp;D costs &pound;5&nbsp;million{{snd}}a record.'],
  ['As of July 5, 2020, it has 9 staff.', '{{As of|2020|07|05|df=US}}, it has 9 staff.'],
  ['It has 9 staff as of March 2020.', 'It has 9 staff {{as of|2020|Mar|lc=y}}.'],
  ['Since 2020 it has had 9 staff.', '{{As of|2020|since=y}} it has had 9 staff.'],
  ['It currently has 9 staff.', 'It {{As of|2020|alt=currently}} has 9 staff.'],
  ['The park covers 12 square kilometres (4.6 sq mi).', 'The park covers {{convert|12|km2|sqmi|1|abbr=out}}.'],
  ['The dam passes 40 cubic metres per second (1,400 cu ft/s).', 'The dam passes {{convert|40|m3/s}}.'],
  ['The wall is 6 feet 2 inches (1.88 m) high.', 'The wall is {{convert|6|ft|2|in|m}} high.'],
  ['The mill dates from c. 1820 and is shut.', 'The mill dates from {{circa|1820}} and is shut.'],
  ['The mill dates from c. 1820 and is shut.', 'The mill dates from {{c.}} 1820 and is shut.'],
  ['A ticket costs US$12 a day.', 'A ticket costs {{USD|12}} a day.'],
  ['A ticket costs $12 a day.', 'A ticket costs {{USD|12|long=no}} a day.'],
  ['The pier is worth £4 million.', 'The pier is worth {{GBP|4 million}}.'],
  ['It is shut until 5 March 2020.', 'It is shut until {{date|2020-03-05}}.'],
  ['It is shut until March 5, 2020.', 'It is shut until {{date|5 March 2020|MDY}}.'],
  ['It has 12,345 members.', 'It has {{formatnum:12345}} members.'],
  ['HMS Marl costs US$5 million a year.', '{{HMS|Marl}} costs {{US$|5 million}} a year.'],
  ['The bridge is closed to cars.', 'The bridge is {{citation needed span|closed to cars|date=May 2020}}.'],
  ['The bridge is closed to cars.', 'The bridge{{which|date=May 2020}} is closed{{efn|A [[note]]. More.}} to cars.'],
  ['The bridge is closed to cars.', 'The bridge is\nclosed to [https://example.org/a?b=c cars].'],
  ['The bridge is closed to cars.', '[[File:B.jpg|thumb|The [[bridge]] is closed to cars.|alt=Stones]]'],
  ['The bridge is closed to cars.', '\n{|\n|-\n| 1 || style="color:red" | The bridge is closed to cars.\n|}\n'],
  ['The bridge is closed to cars.', '\n* Roads\n** The bridge is closed to cars.\n'],
  ['The bridge is closed to cars.', '{{Infobox bridge\n| date = 1900\n| caption = The bridge is closed to cars.\n}}'],
  ['The bridge is closed to cars.', '{{Blockquote|The bridge is closed to cars.|Ann Lee}}'],
  ['The bridge is closed.', '\n{{Main|List of the old stone bridges of Marl}}\nThe bridge is closed.'],
  ['It now prints {{name}} on top.', 'It now prints <nowiki>{{name}}</nowiki> on top.'],
])('finds “%s” in its wikitext', async (sentence, wikitext) => {
  const tracked = await locate(sentence, wikitext);
  expect(tracked).toHaveProperty('source');
  expect(tracked.source.text).not.toMatch(/hill|church/);
});

test.each([
  ['not-in-source', 'The village has 412 residents.', 'The village has {{Population|Marl}} residents.'],
  ['not-in-source', 'The old bridge is closed to cars.', 'The old bridge is {{Bridge status}} to cars.'],
  ['not-in-source', 'The 5 kilometres (3.1 mi) line has 14 trains.', 'The {{convert|5|km}} line has {{Fleet}} trains.'],
  ['not-in-source', 'The bridge is closed to cars.', '{{Excerpt|Bridges of Marl}}'],
  ['repeated', 'It has a post office.', 'It has a post office. Next comes Eel. It has a [[post office]].'],
  ['too-short', 'Now closed.', 'Now closed.'],
])('gives no date if %s: “%s”', async (obstacle, sentence, wikitext) => {
  expect(await locate(sentence, wikitext)).toBe(obstacle);
});

test.each([
  ['changed', 'Jones is the current mayor.', 'Smith is the current mayor.'],
  ['changed', 'Browning is the current mayor.', 'Smith is the current mayor.'],
  ['changed', 'Rovers are the current champions.', 'Rangers are the current champions.'],
  ['changed', 'Stagecoach runs the town’s buses.', 'Arriva runs the town’s buses.'],
  ['reworded', 'Jones is the current mayor.', 'He is the current mayor.'],
  ['reworded', 'Construction is under way on the pier.', 'Work is under way on the pier.'],
  ['reworded', 'Engineers are repairing the old pier.', 'Workers are repairing the old pier.'],
])('%s: “%s” after “%s”', async (presence, now, earlier) => {
  const passages = await read(earlier);
  expect(presenceOf(await locate(now, now), { passages, gone: passages })).toBe(presence);
});

const NOW = 'The Marl depot currently employs about 1,200 people and maintains five locomotives.';

test.each([
  ['same', 'the [[Marl]] Depot employs approximately 1200 people, and maintains 5 locomotives'],
  ['same', NOW.replace('maintains', 'mantains').replace('locomotives', 'locomotvies')],
  ['reworded', NOW.replace('maintains', 'repairs')],
  ['reworded', NOW.replace('employs', 'no longer employs')],
  ['reworded', NOW.replace('employs', 'employed')],
  ['reworded', NOW.replace('.', ' for the county.')],
  ['reworded', NOW.replace('The Marl depot', 'It')],
  ['reworded', 'Some 1,200 people work at the Marl depot, looking after five locomotives.'],
  ['changed', NOW.replace('1,200', '1,300')],
  ['changed', NOW.replace('1,200', '200')],
  ['changed', NOW.replace('1,200', '1.200')],
  ['changed', NOW.replace('five', 'six')],
  ['changed', NOW.replace('Marl', 'Marle')],
  ['absent', 'The Marl depot opened in 1900.'],
  ['absent', `<!-- ${NOW} -->`],
  ['absent', `A depot.<ref>{{cite web|quote=${NOW}}}</ref>`],
])('%s: %s', async (presence, earlier) => {
  const passages = await read(earlier);
  expect(presenceOf(await locate(NOW, NOW), { passages, gone: passages })).toBe(presence);
});

test.each([
  ['It costs £5 million a year.', 'It costs £5 billion a year.'],
  ['It is the second largest port.', 'It is the third largest port.'],
  ['The record low is −5 degrees.', 'The record low is 5 degrees.'],
  ['The club plays in Serie A football.', 'The club plays in Serie B football.'],
  ['The ferry runs {{convert|5|km}} daily.', 'The ferry runs {{convert|6|km}} daily.'],
  ['{{As of|2020}}, it has 9 staff.', '{{As of|2010}}, it has 9 staff.'],
])('“%s” is a new sentence after “%s”', async (now, earlier) => {
  const passages = await read(earlier);
  const tracked = await locate(plainParagraphs(now)[0], now);
  expect(presenceOf(tracked, { passages, gone: passages })).toBe('changed');
});

test('broken markup costs no text that comes before it', () => {
  const scraps = fc.constantFrom(...'{{ }} [[ ]] | <ref> </ref> <!-- <nowiki> = : \n & word as_of convert'.split(' '));
  const keepsOpening = (parts: string[]) => plainParagraphs(`Opening.\n\n${parts.join('')}`)[0] === 'Opening.';
  fc.assert(fc.property(fc.array(scraps, { maxLength: 40 }), keepsOpening), { seed: 6 });
});

test.each(['{{a|', '[[', '<ref>', '<ref ', '<nowiki>', '<!--', '[//a ', '<b'])(
  'copes with a page full of %s',
  (mark) => {
    expect(plainParagraphs(`Opening.\n\n${mark.repeat(100_000)}`)[0]).toBe('Opening.');
  },
);
