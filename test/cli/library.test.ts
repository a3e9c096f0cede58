import { join } from 'node:path';
import { expect, it } from 'vitest';
import { check, checkFile, InputError, toCsv } from '../../src/library/index.ts';
import { FIXTURES } from './command.ts';

it.each([
  { text: 'The road is closed\r\nuntil Friday.' },
  { markdown: 'The road is *closed* until Friday.' },
  { html: '<p>The road is <b>closed</b> until&nbsp;Friday.' },
])('checks %j', async (content) => {
  const { sentences } = await check({ ...content, published: '6 March 2019' });
  expect(sentences).toMatchObject([{ text: 'The road is closed until Friday.', expiresOn: '2019-03-08' }]);
});

it('checks a file, and gives lines', async () => {
  const { sentences } = await checkFile(join(FIXTURES, 'site/guide.md'), { today: '2019-03-07' });
  expect(sentences).toMatchObject([{ line: 5 }, { line: 11, verdict: 'expiring' }]);
});

it('keeps a record’s id', async () => {
  expect(await check({ id: 0, text: '' })).toMatchObject({ id: 0, status: 'no-text' });
});

it.each(['missing.md', FIXTURES, undefined])('rejects the path %s', async (path) => {
  await expect(checkFile(path)).rejects.toThrow(InputError);
});

it.each([
  { markdown: '```\nFROM node:14\n```\n\n<!-- best-before-ignore -->\n\n```\nFROM node:12\n```' },
  { html: '<pre>FROM node:14</pre>\n<!-- best-before-ignore -->\n<pre>FROM node:12</pre>' },
])('finds unsupported releases in the code of %j', async (content) => {
  const report = await check({ ...content, today: '2027-01-02' });
  expect(report.code).toMatchObject([
    { text: 'FROM node:14', verdict: 'expired', expiresOn: '2023-04-30', claims: [{ start: 5, kind: 'version' }] },
    { text: 'FROM node:12', accepted: 'comment' },
  ]);
  expect(toCsv(report).match(/FROM node:\d+/g)).toEqual(['FROM node:14']);
  expect((await check({ ...content, today: '2021-01-02' })).code).toEqual([]);
});

it.each([undefined, 'Some text.', {}, { text: '', sensitivity: 'high' }, { text: '', today: 'soon' }])(
  'rejects %j',
  async (input) => {
    await expect(check(input)).rejects.toThrow(InputError);
  },
);
