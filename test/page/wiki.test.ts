import { describe, expect, test } from 'vitest';
import { pageOf, textsOf } from './helpers.ts';

const URL = 'https://wiki.example.org/wiki/Port_Ellery';
const edit = (section) =>
  `/w/index.php?title=Port_Ellery&action=edit${section === undefined ? '' : `&section=${section}`}`;
const editLink = (section) =>
  `<span class="mw-editsection">[<a href="${edit(section).replaceAll('&', '&amp;')}">edit</a>]</span>`;
const tag = (label) =>
  `<sup class="noprint Inline-Template">[<i><a href="/wiki/Help"><span>${label}</span></a></i>]</sup>`;

const SKINS = {
  legacy: {
    cite: (id) => `<sup class="reference"><a href="#cite_note-${id}">[${id}]</a></sup>`,
    section: (title, number, body) => `<h2><span class="mw-headline">${title}</span>${editLink(number)}</h2>${body}`,
  },
  Parsoid: {
    cite: (id) =>
      `<sup class="mw-ref reference"><a href="./Port_Ellery#cite_note-${id}"><span>[${id}]</span></a></sup>`,
    section: (title, number, body) =>
      `<section><div class="mw-heading"><h2>${title}</h2>${editLink(number)}</div>${body}</section>`,
  },
  'folded mobile': {
    cite: (id) => `<sup class="reference"><a href="#cite_note-${id}">[${id}]</a></sup>`,
    section: (title, number, body) =>
      `<div class="mw-heading section-heading"><h2>${title}</h2>${editLink(number)}</div>
       <section class="mf-section-${number} collapsible-block" hidden>${body}</section>`,
  },
};

const wiki = (content, editTab = edit()) => `<body class="mediawiki"><h1 id="firstHeading">Port Ellery</h1>
  <li id="ca-edit"><a href="${editTab.replaceAll('&', '&amp;')}">Edit</a></li>
  <div id="mw-content-text"><div class="mw-parser-output">${content}</div></div>`;

describe.each(Object.entries(SKINS))('%s markup', (_, { cite, section }) => {
  const html = wiki(`<div class="hatnote">For the ship, see another page.</div>
    <table class="ambox"><tr><td>This article needs to be updated by someone.</table>
    <table class="infobox"><tr><td><ul><li>Largest of the northern ports</ul></table>
    <p>As of 2014<sup class="plainlinks noprint asof-tag update" style="display:none">[update]</sup>, it has six berths.${cite(1)}${cite(2)}
      A seventh is planned.${tag('needs&nbsp;update')} It is deep.${tag('citation needed')}</p>
    ${section('Trade', 1, `<p>Trade grew recently${tag('when?')} in timber.${cite(3)} Coal is gone.${cite(4)}</p>`)}
    ${section(
      'References',
      2,
      `<ol class="references">
        <li id="cite_note-1"><span class="Z3988" title="ctx_ver=Z39.88-2004&amp;rft.date=2014-05-06"></span></li>
        <li id="cite_note-2">Roe, Ann (2009). Ports.</li>
        <li id="cite_note-3">"Timber". 3 March 2012. Retrieved 9 May 2020.</li>
        <li id="cite_note-4">"Coal". Archived from the original on 1 May 2019. Retrieved 9 May 2020.</li></ol>`,
    )}
    ${section('External links', 3, '<ul><li>The port authority has a site of its own.</li></ul>')}
    <div class="navbox"><p>These are the ports of the north.</p></div>`);

  test('gives the article text with its marks', async () => {
    const page = await pageOf(html, URL);
    const [lead, trade] = [0, 1].map((number) => `https://wiki.example.org${edit(number)}`);
    expect(page).toMatchObject({ kind: 'wiki', title: 'Port Ellery' });
    expect(page.sentences.map(({ text, wiki }) => [text, wiki])).toEqual([
      ['Port Ellery', { tags: [], editUrl: lead }],
      ['As of 2014, it has six berths.', { tags: [{ name: 'as-of' }], citedOn: '2014-05-06', editUrl: lead }],
      ['A seventh is planned.', { tags: [{ name: 'needs-update' }], editUrl: lead }],
      ['It is deep.', { tags: [], editUrl: lead }],
      ['Trade', { tags: [], editUrl: trade }],
      ['Trade grew recently in timber.', { tags: [{ name: 'when' }], citedOn: '2012-03-03', editUrl: trade }],
      ['Coal is gone.', { tags: [], editUrl: trade }],
    ]);
  });
});

test.each(['Sources', 'Notes'])(
  'prose under the heading %s is read, and has that section’s edit link',
  async (title) => {
    const { section } = SKINS.legacy;
    const page = await pageOf(
      wiki(section('Course', 1, '<p>It is long.</p>') + section(title, 2, '<p>It rises in a bog.</p>')),
      URL,
    );
    expect(page.sentences.at(-1)).toMatchObject({
      text: 'It rises in a bog.',
      wiki: { editUrl: `https://wiki.example.org${edit(2)}` },
    });
  },
);

test('a diff page gives each sentence once, and like an old revision has no edit link', async () => {
  const text = 'The quay is closed for repairs.';
  const diff = wiki(`<table class="diff"><tr><td><div>${text}</div><td><div>${text}</div></table><p>${text}</p>`);
  const old = `<script>RLCONF={"wgCurRevisionId":9,"wgRevisionId":7}</script>${wiki(`<p>${text}</p>`)}`;
  for (const html of [diff, old]) {
    const page = await pageOf(html, URL);
    expect(textsOf(page)).toEqual(['Port Ellery', text]);
    expect(page.sentences[1].wiki).toEqual({ tags: [] });
  }
});

test('reads the dates of templates from Parsoid’s records, and a tag’s month from its tooltip', async () => {
  const record = (id, wt, params) => {
    const template = {
      target: { wt },
      params: Object.fromEntries(Object.entries(params).map(([key, wt]) => [key, { wt }])),
    };
    return `about="#mwt${id}" typeof="mw:Transclusion" data-mw='${JSON.stringify({ parts: [{ template }] })}'`;
  };
  const page = await pageOf(
    wiki(`<p>It <span ${record(1, 'as_of', { 1: '2014', 2: 'May', alt: 'now' })}>now</span><sup about="#mwt1" class="noprint asof-tag">[update]</sup> has six berths.
      A pier is planned.<span ${record(2, 'Update after', { 1: '2090', 2: '1' })}></span>
      The lock is shut.<sup class="Inline-Template">[<span title="It is old. (May 2022)">needs update</span>]</sup>
      It is deep.<span about="#mwt3" typeof="mw:Transclusion" data-mw="{"></span> It is shut.</p><span ${record(4, 'Update after', { 1: '2091' })}></span>`),
    URL,
  );
  expect(page.sentences.slice(1).map(({ wiki }) => wiki.tags)).toEqual([
    [{ name: 'as-of', date: '2014-05' }],
    [{ name: 'update-after', date: '2090-01' }],
    [{ name: 'needs-update', date: '2022-05' }],
    [],
    [{ name: 'update-after', date: '2091' }],
  ]);
});

test('gives the link of the newest source, if it is a web address', async () => {
  const { cite } = SKINS.legacy;
  const note = (id, href, year) =>
    `<li id="cite_note-${id}"><a class="external" href="${href}">Roe</a> (${year}).</li>`;
  const page = await pageOf(
    wiki(`<p>It is deep.${cite(1)}${cite(2)} It is wide.${cite(3)}</p><ol class="references">
      ${note(1, 'https://a.example/', 2001)}${note(2, '//b.example/', 2009)}${note(3, 'javascript:void 0', 2003)}</ol>`),
    URL,
  );
  expect(page.sentences.slice(1).map(({ wiki }) => [wiki.citedOn, wiki.citedUrl])).toEqual([
    ['2009', 'https://b.example/'],
    ['2003', undefined],
  ]);
});

test.each(['javascript:void 0//?action=edit', 'https://other.example/?action=edit'])(
  'offers no link to %s',
  async (href) => {
    const page = await pageOf(wiki('<p>It is deep.</p>', href), URL);
    expect(page.sentences.at(-1).wiki).toEqual({ tags: [] });
  },
);
