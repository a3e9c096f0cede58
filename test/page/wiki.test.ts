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
      ['As of 2014, it has six berths.', { tags: ['as-of'], citedOn: '2014-05-06', editUrl: lead }],
      ['A seventh is planned.', { tags: ['needs-update'], editUrl: lead }],
      ['It is deep.', { tags: [], editUrl: lead }],
      ['Trade', { tags: [], editUrl: trade }],
      ['Trade grew recently in timber.', { tags: ['when'], citedOn: '2012-03-03', editUrl: trade }],
      ['Coal is gone.', { tags: [], editUrl: trade }],
    ]);
  });
});

test('reads prose under a heading that usually lists sources', async () => {
  const page = await pageOf(wiki('<h2>Sources</h2><p>The river rises in a bog.</p>'), URL);
  expect(textsOf(page)).toContain('The river rises in a bog.');
});

test.each(['javascript:void 0//?action=edit', 'https://other.example/?action=edit'])(
  'offers no link to %s',
  async (href) => {
    const page = await pageOf(wiki('<p>It is deep.</p>', href), URL);
    expect(page.sentences.at(-1).wiki).toEqual({ tags: [] });
  },
);
