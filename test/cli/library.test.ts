import { join } from 'node:path';
import { expect, it } from 'vitest';
import { check, checkFile, InputError } from '../../src/library/index.ts';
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

it.each([undefined, 'Some text.', {}, { text: '', sensitivity: 'high' }, { text: '', today: 'soon' }])(
  'rejects %j',
  async (input) => {
    await expect(check(input)).rejects.toThrow(InputError);
  },
);
