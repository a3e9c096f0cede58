import { expect, test } from 'vitest';
import { groupFindings, holdPlaces } from '../../src/extension/ui/findings/groups.ts';

const finding = (index, verdict, rest = {}) => ({
  index,
  id: `${index}`,
  verdict,
  claims: [],
  rewrites: [],
  suggestions: [],
  ...rest,
});
const order = (findings) => findings.map(({ index }) => index);

test('each finding is in its lists, ranked by priority', () => {
  const groups = groupFindings([
    finding(0, 'undated', { priority: 0.6 }),
    finding(1, 'current', { expiresOn: '2030-01-01' }),
    finding(2, 'undated', { priority: 0.9 }),
    finding(3, 'expiring', { expiresOn: '2027-01-09' }),
    finding(4, 'expired', { rewrites: [{}] }),
    finding(5, 'lasting', { tags: [{ name: 'when' }] }),
    finding(6, 'current', { claims: [{ due: true }] }),
  ]);
  expect(Object.fromEntries(groups.map(({ id, findings }) => [id, order(findings)]))).toEqual({
    expired: [4],
    undated: [2, 0],
    expiring: [3],
    current: [1],
    update: [6],
    reword: [4],
    tagged: [5],
  });
});

test('a claim keeps its row when history dates it, and not when the page’s date does', () => {
  const before = [0, 1, 2].map((index) => finding(index, 'undated'));
  const all = [
    finding(0, 'expired', { writtenSource: 'history' }),
    finding(1, 'expired', { writtenSource: 'user' }),
    before[2],
  ];
  expect(order(holdPlaces([before[2]], before, all))).toEqual([0, 2]);
});
