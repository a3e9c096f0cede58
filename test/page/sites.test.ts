import { describe, expect, test } from 'vitest';
import { PLATFORMS } from '../../src/page/platforms/index.ts';
import { pageOf } from './helpers.ts';
import { reportOf, SITES } from './sites.ts';

const read = async ({ html, url }) => reportOf(await pageOf(html, url));

// The first run writes a new page's report, except in CI. Read it before you commit it.
test.each(SITES)('$path is read as expected', async (site) => {
  await expect(await read(site)).toMatchFileSnapshot(site.expected);
});

describe.each(Object.entries(PLATFORMS))('a page of %s is read differently without', (name, platform) => {
  const sites = SITES.filter((site) => site.platform === name);
  const lists = Object.entries(platform).filter(([, rules]) => Array.isArray(rules));

  test.each(lists.flatMap(([list, rules]) => rules.map((rule) => [list, rule])))('%s: %s', async (list, rule) => {
    const rules = platform[list];
    const withRule = await Promise.all(sites.map(read));
    platform[list] = rules.filter((other) => other !== rule);
    const without = await Promise.all(sites.map(read)).finally(() => {
      platform[list] = rules;
    });
    expect(without).not.toEqual(withRule);
  });
});
