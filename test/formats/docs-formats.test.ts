import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { outline, read, textsOf } from './helpers.ts';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');

describe('reStructuredText', () => {
  it.each(['\n', '\r\n'])('reads prose, and leaves out code and markup, with %j', async (lineEnd) => {
    expect(await outline('a.rst', fixture('guide.rst').replaceAll('\n', lineEnd))).toEqual([
      '2 title: Harbour guide',
      '13 prose: The harbour road is closed, says the council.',
      '14 prose: Run tide or tide --now in Eastport.',
      '16 heading: Getting there',
      '19 prose: The ferry is not running.',
      '23 prose: Nor is the bus.',
      '25 prose: Use the bridge.',
      '31 item: Walk to the pier:',
      '35 item: Wait.',
      '37 heading: North pier',
      '38 item: It is shut.',
      '40 prose: She wrote:',
      '42 > prose: We left.',
      '45 cell: Pier',
      '45 cell: It is shut for now.',
      '50 cell: South',
      '50 cell: It is open all day.',
      '57 prose: The notice is on the quay.',
    ]);
  });

  it.each([
    ':date: 2019-03-06 10:20',
    '.. date: 2019-03-06',
    '.. post:: 6 March 2019',
    '.. meta::\n   :date: 2019-03-06',
  ])('finds the date in %j', async (header) => {
    expect((await read('a.rst', `${header}\n\nIt is shut.`)).page.dates.written).toMatchObject({ date: '2019-03-06' });
  });
});

describe('AsciiDoc', () => {
  it.each(['\n', '\r\n'])('reads prose, and leaves out code and markup, with %j', async (lineEnd) => {
    expect(await outline('a.adoc', fixture('guide.adoc').replaceAll('\n', lineEnd))).toEqual([
      '1 title: Harbour guide',
      '10 prose: The harbour road is closed, says the council.',
      '12 prose: Run tide --now in Eastport, today.',
      '15 heading: Getting there',
      '17 caption: No ferry',
      '18 prose: The ferry is not running.',
      '23 item: Walk to the pier.',
      '30 item: North pier',
      '30 item: It is shut.',
      '33 > prose: We left.',
      '38 cell: Pier',
      '38 item: It is shut for now.',
    ]);
  });

  it('takes a revision date as a bound, and a post’s date as exact', async () => {
    const writtenOf = async (text) => (await read('a.adoc', text)).page.dates.written;
    expect(await writtenOf(fixture('guide.adoc'))).toMatchObject({ date: '2019-03-06', basis: 'bound' });
    expect(await writtenOf('= A\n:revdate: {docdate}\n\nIt is shut.')).toBeNull();
    for (const header of ['= A\n:page-date: 2019-03-06', '---\ndate: 2019-03-06\n---']) {
      expect(await writtenOf(`${header}\n\nIt is shut.`)).toMatchObject({ date: '2019-03-06', basis: 'exact' });
    }
  });
});

describe('the Markdown of docs sites', () => {
  it.each([
    ['a.md', '!!! warning\n    It is shut.\n\n        some code\n'],
    ['a.md', '???+ note ""\n\n\tIt is shut.'],
    [
      'a.md',
      '-   !!! tip inline end\n\n        === ""\n\n            It is shut.\n\n            ```\n            some code\n            ```',
    ],
    ['a.md', '<div class="grid" markdown>\nIt is **shut**. { .card }\n</div>'],
    ['a.md', '/// note | Note\nIt is shut.\n///'],
    ['a.md', '(label)=\n```{note}\n:class: wide\nIt is {term}`shut`.\n```\n\n```{toctree}\nsome file\n```'],
    ['a.md', '{% comment %}\nIt is open.\n\nIt is free.\n{% endcomment %}\nIt is <s>open</s> ~~free~~ shut.'],
    ['a.md', '<del>\n\nIt is open.\n\n</del>\n\n{{< comment >}}It is free.{{< /comment >}}It is shut.'],
    ['a.md', '<Tabs>\n    <TabItem value="a">\n        It is shut.\n    </TabItem>\n</Tabs>'],
    [
      'a.mdx',
      '<Tabs values={[\n  {label: "It is > open"},\n\n]}>\n\n      It is <B>shut</B>.\n\n      ```js\n      some code\n      ```\n</Tabs>',
    ],
    [
      'a.mdx',
      'import {\n  A,\n} from "a"\nexport const B = () => {\n  const a = "It is open";\n\n  return <p>It is free.</p>\n}\n\nIt is shut.',
    ],
    ['a.mdx', '{/* It is open.\n\nIt is free. */}\n<div style={{a: 1}}>\n    It is shut.{props.mark}\n</div>'],
  ])('reads only the prose of %s %j', async (name, text) => {
    expect(await textsOf(name, text)).toEqual(['It is shut.']);
  });

  it('reads titles, definitions and the rest of a footnote', async () => {
    const text =
      '!!! note "Shut *now*"\n\nPier\n:   It is old.\n\n    It is long.\n\n[^1]: It is wet.\n\n    It is cold.';
    expect(await textsOf('a.md', text)).toEqual([
      'Shut now',
      'Pier',
      'It is old.',
      'It is long.',
      'It is wet.',
      'It is cold.',
    ]);
  });

  it('reads the title of a fenced admonition', async () => {
    expect(await textsOf('a.mdx', ':::warning[Shut now]\nIt is old.\n:::')).toEqual(['Shut now', 'It is old.']);
  });

  it('keeps prose that only looks like syntax', async () => {
    const lines = ['export default rates are high.', 'import duties, too, are low.', 'Use {braces} and <!-- in text.'];
    expect(await textsOf('a.md', lines.join('\n\n'))).toEqual(lines);
  });
});
