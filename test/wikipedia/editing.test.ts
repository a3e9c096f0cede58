import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applySplices, placeTags, sectionOf, summaryOf } from '../../src/wikipedia/editing/change.ts';
import { ArticleSource } from '../../src/wikipedia/editing/source.ts';
import { checkedAsOfTag } from '../../src/wikipedia/tags.ts';

const QUAY = 'The quay is currently closed.';
const tagAt = (place) => ({ name: 'Update inline', wikitext: '^', place });
const AFTER = tagAt({ is: 'after-sentence' });
const read = (wikitext: string) => ArticleSource.read(wikitext, async () => {});

async function tagged(wikitext: string, text = QUAY, tag = AFTER) {
  const { splices, unplaced } = placeTags(await read(wikitext), [{ text, tag }]);
  return unplaced[0]?.why ?? applySplices(wikitext, { start: 0, end: wikitext.length }, splices);
}

test.each([
  ['It is old. The quay is currently closed.^ It is deep.'],
  [
    'The [[Quay|quay]] is currently closed.<ref>A. B.</ref><ref name="b" />{{sfn|Lee|2004}}{{cn|date=May 2020}}^ It is deep.',
  ],
  ['The quay is currently closed. <ref>{{cite web\n|title=A. B\n\n}}</ref>\n<ref>C</ref>^\n\nIt is deep.'],
  ["The quay is currently ''closed.''^ It is deep."],
  ['The quay<ref>It. Is.</ref> is\ncurrently [[closed]].^\n[[File:Q.jpg|thumb|A quay.]]\n[[Category:Quays]]'],
  ['{{Infobox port\n| a = b.\n}}\nThe quay is currently closed.^\n{{Navbox}}'],
  ['* It is old\n* The quay is currently closed<ref>A</ref>^\n* It is deep', 'The quay is currently closed'],
  ['{|\n|-\n| 1 || style="a:b" | The quay is currently closed.^ || 2\n|}'],
  ['<!-- The quay is currently closed. --><blockquote>The quay is currently closed.^</blockquote>'],
  ['🚢 Émile sailed. The quay is currently closed.^'],
  ['It is run by [[Marl Ltd.]]^ The quay is old.', 'It is run by Marl Ltd.'],
  ['[[Dr. Lee|Dr. Ann Lee]] of [[St. Ives]] is the mayor.^ It is old.', 'Dr. Ann Lee of St. Ives is the mayor.'],
  ['It is old. {{As of|2020|3}}, it has 9 staff.^ It is deep.', 'As of March 2020, it has 9 staff.'],
  ['The park covers {{convert|12|km2}}.^ It is old.', 'The park covers 12 square kilometres (4.6 sq mi).'],
  ['The quay is currently closed.<ref name="a/b"/> {{rp|23}} {{refn|See this.<ref>A. B.</ref>}} {{cn}}^ It is deep.'],
  ['The quay is currently closed.<ref>A</ref> <!-- see talk -->&nbsp;<ref>B</ref>^<!-- Keep. --> It is deep.'],
  ['The quay is currently closed.{{#tag:ref|A.<ref>B</ref>}}{{Page needed|May 2010}}{{Reference page|3}}^ It is deep.'],
  ['<small>The quay is currently closed.</small>{{Odd mark}}<ref>A</ref>^ It is deep.'],
  ['The quay is currently closed.^{{clear}}'],
  ['The quay is currently closed.^{{Infobox port\n| a = b\n}}'],
  ['The quay is currently closed.^\n{{Update|section|date=May 2020}}\n{{DEFAULTSORT:Quay}}'],
  ['The quay is currently closed.^ {{CO2}}<ref>A</ref> is stored there.'],
  ['It is old.&nbsp;The quay is currently closed.^&nbsp;It is deep.'],
  ['It holds <chem>A{{B</chem>.\n\nThe quay is currently closed.^'],
  ['It emits 5 tonnes of {{CO2}} a year.^ It is old.', 'It emits 5 tonnes of CO2 a year.'],
  [
    'It earned £5m ({{Inflation|UK|5|1990|fmt=eq}}) in 2019.<ref>A</ref>^',
    'It earned £5m (equivalent to £12 in 2023) in 2019.',
  ],
  [
    'The quay ({{IPAc-en|k|i}}; {{langx|fr|le quai}}) is currently closed.^',
    'The quay (/ki/; French: le quai) is currently closed.',
  ],
  [
    'Its track is {{convert|5|km}} long. Its track is {{convert|6|km}} long.^',
    'Its track is 6 kilometres (3.7 mi) long.',
  ],
])('a tag goes after the sentence and its notes: %s', async (expected, text = QUAY) => {
  expect(await tagged(expected.replace('^', ''), text)).toBe(expected);
});

test.each([
  `${QUAY} It is deep. ${QUAY}`,
  'The old quay is currently closed.',
  'The quay is currently closed to cars.',
  `[[File:Q.jpg|thumb|${QUAY}]] The north quay is currently closed.`,
  `{{Blockquote|${QUAY}}}`,
  `<ref>${QUAY}</ref>`,
  `<pre>${QUAY}</pre>`,
  `{{Unclosed| ${QUAY}`,
  `[https://a.example ${QUAY} It is old.]`,
  '{{Excerpt|Quay}}',
  'The quay {{State}}.',
  'The quay is {{State}} closed to cars.',
])('no place is certain in: %s', async (wikitext) => {
  expect(await tagged(wikitext)).toBe('uncertain');
});

test('a sentence that only its templates tell from another has no certain place', async () => {
  const wikitext = 'The fleet has {{Tugs}} boats in service. The fleet has {{Barges}} boats in service.';
  expect(await tagged(wikitext, 'The fleet has 14 boats in service.')).toBe('uncertain');
});

test('the tags are read of a sentence with a template that we don’t know', async () => {
  const text = 'It emits 5 tonnes of CO2 a year.';
  const source = await read('It emits 5 tonnes of {{CO2}} a year. {{cn}} {{Update after|2090|1|1}}');
  expect((await source.tagsOf([text], async () => {})).get(text)).toEqual([
    { name: 'update-after', date: '2090-01-01' },
  ]);
});

test('tags go after vague words, or in place of plain ones', async () => {
  const after = tagAt({ is: 'after-words', words: 'currently' });
  expect(await tagged('The quay<ref>currently</ref> is currently closed.', QUAY, after)).toBe(
    'The quay<ref>currently</ref> is currently^ closed.',
  );
  expect(await tagged('The quay is [[Now|currently]] closed.', QUAY, after)).toBe('uncertain');
  const instead = tagAt({ is: 'instead-of', words: 'As of May 2012' });
  expect(await tagged('As of May&nbsp;2012, it has 9 staff.', 'As of May 2012, it has 9 staff.', instead)).toBe(
    '^, it has 9 staff.',
  );
});

test('a checked {{As of}} leaves every capital right', async () => {
  const tag = checkedAsOfTag('2026-03', { today: '2027-01-02', dateStyle: 'day-first' });
  const text = 'The quarry employs 40 people.';
  expect(await tagged(`${text}<ref>A</ref>`, text, tag)).toBe(
    'The quarry employs 40 people {{As of|2026|3|lc=y}}.<ref>A</ref>',
  );
  for (const abbreviated of ['It is sold in the U.S.', 'It is run by Marl Ltd.'])
    expect(await tagged(abbreviated, abbreviated, tag)).toBe('uncertain');
});

test('reads each sentence’s own tags with their dates, and adds none twice', async () => {
  const wikitext = `The quay is currently{{when|date=May 2022}} closed.<ref>x</ref> {{Update inline|date=June 2023}}
    A pier is being built.{{update after|2090|1|1}} The ferry is running. It {{As of|2020|alt=now}} has 9 staff.`;
  const texts = [QUAY, 'A pier is being built.', 'The ferry is running.', 'It now has 9 staff.'];
  expect([...(await (await read(wikitext)).tagsOf(texts, async () => {}))]).toEqual([
    [
      QUAY,
      [
        { name: 'when', date: '2022-05' },
        { name: 'needs-update', date: '2023-06' },
      ],
    ],
    [texts[1], [{ name: 'update-after', date: '2090-01-01' }]],
    [texts[3], [{ name: 'as-of', date: '2020' }]],
  ]);
  expect(await tagged(wikitext)).toBe('tagged');
});

test('an edit opens the smallest section that holds all its tags', async () => {
  const source = await read(
    `It has one mill.\n<!--\n== Not ==\n-->\n== [[Port]] ==\n=== Quays ===\nIt has two quays.\n=== Piers === <!-- c -->\nIt has six piers.\n== Town ==\nIt has ten shops.`,
  );
  const summary = (...things: string[]) => {
    const taggings = things.map((thing) => ({ text: `It has ${thing}.`, tag: AFTER }));
    const section = sectionOf(source, placeTags(source, taggings).splices);
    return `${section?.number} ${summaryOf(taggings, section)}`;
  };
  expect(summary('one mill')).toBe('0 /* top */ Tag a statement that can go out of date with {{Update inline}}');
  expect(summary('six piers')).toMatch(/^3 \/\* Piers/);
  expect(summary('two quays', 'six piers')).toMatch(/^1 \/\* Port \*\/ Tag 2 statements/);
  expect(summary('two quays', 'ten shops')).toMatch(/^undefined Tag 2/);
});

test('whatever markup is around it, a tag is only ever added, and right after its sentence', async () => {
  const scraps = fc.array(
    fc.constantFrom(...'{{ }} [[ ]] | <ref> </ref> <!-- --> <nowiki> == * \n \n\n . word <br>'.split(' '), ' '),
    { maxLength: 12 },
  );
  const property = fc.asyncProperty(scraps, scraps, async (before, after) => {
    const wikitext = `${before.join('')}\n\n${QUAY}\n\nIt is old.${after.join('')}`;
    expect(['uncertain', wikitext.replace(QUAY, `${QUAY}^`)]).toContain(await tagged(wikitext));
  });
  await fc.assert(property, { seed: 6, numRuns: 300 });
});
