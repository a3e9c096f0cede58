import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createStateFetcher, fetchReport, reportPart, statePart } from '../../src/extension/transfer.ts';

const overTheWire = async (value) => JSON.parse(JSON.stringify(value));
const stateOf = (count, day) => ({ chosenDay: day, findings: Array.from({ length: count }, (_, id) => ({ id, day })) });

test('a state that changes between its parts arrives as it was at one moment', async () => {
  const property = fc.asyncProperty(fc.array(fc.nat(700), { minLength: 1, maxLength: 5 }), async (counts) => {
    const states = counts.map(stateOf);
    let asked = 0;
    const now = () => states[Math.min(asked >> 1, states.length - 1)];
    const fetchState = createStateFetcher((held) => {
      asked++;
      return overTheWire(statePart(now(), held));
    });
    for (const _ of states) expect(await fetchState()).toEqual(now());
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

test('no part is large, and a finding that has not changed is sent once', async () => {
  const state = stateOf(450, 0);
  const sent = [];
  const fetchState = createStateFetcher(async (held) => {
    const part = await overTheWire(statePart(state, held));
    sent.push(part.fresh.length);
    return part;
  });
  await fetchState();
  state.findings[7] = { id: 7, dismissed: true };
  expect(await fetchState()).toEqual(state);
  expect(sent).toEqual([200, 200, 50, 1]);
});

test('a report that changes on its way is fetched again', async () => {
  const [first, second] = [0, 1].map((today) => ({ today, sentences: stateOf(450, today).findings }));
  let asked = 0;
  expect(await fetchReport((from) => overTheWire(reportPart(++asked < 3 ? first : second, from)))).toEqual(second);
  expect(await fetchReport(async () => null)).toBeNull();
});
