import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CLAIM_KINDS } from '../../src/claims/kinds/index.ts';

const ID = '[0-9a-f]{12}';
const PAGE = '[0-9a-f]{10}\\t[\\d-]*';
const CLAIM = `(?:${CLAIM_KINDS.join('|')}):\\d+-\\d+`;
const LABELS = `${ID}\\t(?:random|cue|hard)\\t[hdwmypx]{0,2}\\t[PNFA]?\\t[SAFUN]?\\t(?:${CLAIM}(?: ${CLAIM})*)?`;

test.each([
  ['corpus', LABELS],
  ['pages', `${LABELS}\\t${PAGE}\\t[12]`],
  ['rewrites', `${ID}\\t${ID}\\t(?:good|clumsy|broken|wrong)\\t${PAGE}`],
])('%s.tsv has the documented format, which leaves no room for others’ text', (name, format) => {
  const [, ...rows] = readFileSync(`training/labels/${name}.tsv`, 'utf8').slice(0, -1).split('\n');
  const row = new RegExp(`^${format}$`);
  expect(rows.length).toBeGreaterThan(0);
  expect(rows.filter((line) => !row.test(line))).toEqual([]);
});
