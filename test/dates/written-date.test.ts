import { describe, expect, test } from 'vitest';
import { findWrittenDates, parseWrittenDate } from '../../src/calendar/written-date.ts';

describe('parseWrittenDate', () => {
  test.each([
    '2019-03-26',
    '2019/3/26',
    '2019.03.26',
    '20190326',
    '20190326T16:38:07Z',
    '2019-03-26T23:30:00.123-07:00',
    '2019-03-26 00:00:00 +0000 UTC',
    '2019‑03‑26',
    '26 March 2019',
    ' 26\u00a0march\t2019\n',
    'Tuesday, the 26th of March, 2019',
    '26-MAR-19',
    '26Mar2019',
    'March 26th, 2019',
    'Mar. 26, 2019 at 9:05 p.m. ET',
    "Mar 26 '19",
    '2019 Mar 26',
    'Tue, 26 Mar 2019 13:37:49 GMT',
    'Tue Mar 26 13:37:49 UTC 2019',
    'Tue Mar 26 2019 13:37:49 GMT+0100 (Central European Time)',
    '14:05, 26 March 2019',
    '26/03/2019',
    '3/26/19',
    '26.03.2019',
    '２０１９年３月２６日',
  ])('reads %j', (text) => expect(parseWrittenDate(text)).toEqual(['2019-03-26']));

  test.each([
    ['2019', '2019'],
    ['2019-03', '2019-03'],
    ['03/2019', '2019-03'],
    ['Sept. 2019', '2019-09'],
    ['2019 March', '2019-03'],
  ])('keeps the precision of %j', (text, date) => expect(parseWrittenDate(text)).toEqual([date]));

  test('gives both readings of an ambiguous date, day first', () => {
    expect(parseWrittenDate('03/04/2019')).toEqual(['2019-04-03', '2019-03-04']);
    expect(parseWrittenDate('04/04/2019')).toEqual(['2019-04-04']);
  });

  test.each([
    '',
    'cat-1',
    'May',
    '26 March',
    'yesterday',
    '1.2.3',
    '12345',
    'about 26 March 2019',
    '26 March 2019 or so',
  ])('refuses %j, which is not just a date', (text) => expect(parseWrittenDate(text)).toBeNull());

  test.each([
    '1993-51-11',
    '2019-02-29',
    '31 April 2019',
    '2019-00-00',
    '0 March 2019',
    '13/13/2019',
    '2019-13',
    '0001-01-01',
  ])('does not roll %j over', (text) => expect(parseWrittenDate(text)).toBeNull());
});

describe('findWrittenDates', () => {
  const found = (text: string) => findWrittenDates(text).map(({ start, end }) => text.slice(start, end));

  test('finds each date with its place', () => {
    expect(found('Lee (May 2011). Archived 3 June 2012; retrieved 2014-01-09.')).toEqual([
      'May 2011',
      '3 June 2012',
      '2014-01-09',
    ]);
  });

  test.each(['version 1.10.2019.4', 'at 10.12.20.31', 'call 555-12-2019', 'a dismay 2019 brought', '31 February 2019'])(
    'finds none in %j',
    (text) => expect(found(text)).toEqual([]),
  );
});
