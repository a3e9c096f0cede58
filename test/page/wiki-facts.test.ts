import { expect, test } from 'vitest';
import { pageOf } from './helpers.ts';

/** Rows are parted by " // ", and cells by " | ". */
async function facts(kind: string, table: string, title = 'Port Ellery') {
  const rows = table.split(' // ').map((row) => {
    const [head, ...cells] = row.split(' | ');
    return `<tr><th>${head}</th>${cells.map((cell) => `<td>${cell}</td>`).join('')}</tr>`;
  });
  const page = await pageOf(`<body class="mediawiki"><h1 id="firstHeading">${title}</h1><div id="mw-content-text">
    <table class="${kind}">${rows.join('')}</table><p>It is a town on the coast, and it has a harbour.</p></div>`);
  return page.sentences.flatMap(({ text, wiki: { fact } }) =>
    fact ? `${text.slice(0, fact.start)}[${text.slice(fact.start, fact.end)}] ${fact.kind} ${fact.asOf}` : [],
  );
}

test.each([
  ['Population (2011) // • Total | 3,104 // • Density | 40/km2', 'Population (2011), Total: [3,104] old-figure 2011'],
  ['Population | 3,104 (2011 census)', 'Population: [3,104] old-figure 2011'],
  ['Population // • 2001 census | 2,800 // • 2011 est. | 3,104', 'Population, 2011 est.: [3,104] old-figure 2011'],
  [
    'GDP (PPP) | 2019 estimate // • Total | $3.1 billion',
    'GDP (PPP), 2019 estimate, Total: [$3.1 billion] old-figure 2019',
  ],
  ['Revenue | US$2.5 million (FY 2018–19)', 'Revenue: [US$2.5 million] old-figure 2019'],
  ['Passengers // 2017/18 | 81,000 // 2018/19 | 90,000', 'Passengers, 2018/19: [90,000] old-figure 2019'],
  [
    'Statistics (2016) // Passengers | 81,000 // Runways // Number | 2',
    'Statistics (2016), Passengers: [81,000] old-figure 2016',
  ],
  ['Government // • Mayor | Ann Lee (Green)', 'Mayor: [Ann Lee] post null'],
  [
    'Mayor of Marl // Incumbent // Assumed office 3 May 2019 // Deputy mayor | Bo Roe',
    'Mayor of Marl: [Incumbent] post null',
  ],
  ['Stable release | 4.2.1 / 3 March 2019', 'Stable release: [4.2.1] version 2019-03-03'],
])('an infobox with %s', async (table, fact) => {
  expect(await facts('infobox', table)).toEqual([fact]);
});

test.each([
  'Founded | 4 April 1985 // Construction cost | £4 million (1998) // Record attendance | 9,000 (1996)',
  'Revenue | £2 million (2005) // Defunct | 2006',
  'In office 2001–2009 // President | Ann Lee // Preceded by | Bo Roe',
  'Final release | 2.0 / 1 May 2001 // Area | 2010 km2 // Population | 900 (1901)',
])('nothing goes stale in an infobox with %s', async (table) => {
  expect(await facts('infobox', table)).toEqual([]);
});

test('an article on one season is a record of it', async () => {
  expect(await facts('infobox', 'Manager | Ann Lee', '2005–06 Marl F.C. season')).toEqual([]);
});

test.each([
  [
    'Year | Population // 1991 | 2,500 // 2011 | 3,104 // 2001 | 2,800',
    ['Table of “Population”, newest row: [2011] old-figure 2011'],
  ],
  [
    'Towns // Town | 2001 census | 2011 census // Marl | 900 | 950',
    ['Table of “Towns”: [2011 census] old-figure 2011'],
  ],
  ['Sales by region (2019) // North | 40% // South | 60%', ['Table: [Sales by region] old-figure 2019']],
  ['Year | Film | Takings // 1991 | Tides | 2,500 // 2011 | Gulls | 3,104', []],
  ['Year | Population // 1801 | 500 // 1901 | 900', []],
])('a table of %s', async (table, expected) => {
  expect(await facts('wikitable', table)).toEqual(expected);
});
