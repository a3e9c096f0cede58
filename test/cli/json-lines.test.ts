import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Readable } from 'node:stream';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { splitLines } from '../../src/cli/input/lines.ts';
import { LIMITS } from '../../src/limits.ts';
import { bestBefore, MAIN, parseLines } from './command.ts';

const FILTER = 'check --input jsonl --format jsonl -';
const road = { id: 'a', text: 'The road is closed until Friday.', published: '2019-03-06', today: '2027-01-02' };
const linesOf = (...records: unknown[]) =>
  records.map((record) => `${typeof record === 'string' ? record : JSON.stringify(record)}\n`).join('');

describe('the JSON Lines filter', () => {
  it('writes the report of the contract', () => {
    const { status, stdout } = bestBefore(FILTER, { input: linesOf(road) });
    expect(status).toBe(0);
    expect(parseLines(stdout)).toMatchObject([
      {
        id: 'a',
        status: 'ok',
        published: '2019-03-06',
        modified: null,
        sentences: [
          {
            text: road.text,
            lifetime: { days: expect.any(Number) },
            writtenOn: '2019-03-06',
            writtenBasis: 'exact',
            expiresOn: '2019-03-08',
            verdict: 'expired',
            times: [{ text: 'Friday', start: 25, end: 31, type: 'DATE', value: '2019-03-08' }],
          },
        ],
      },
    ]);
  });

  it('names the line and cause of each bad record, and goes on', () => {
    const input = Buffer.concat([
      Buffer.from(linesOf('{"id": ', '', '[1]', { id: 4 }, { id: 5, text: 7 }, { ...road, published: '31/02/2019' })),
      Buffer.from(linesOf({ text: 'café' }), 'latin1'),
      Buffer.from(linesOf('{"id": 12345678901234567890, "text": ""}', { text: 'a'.repeat(LIMITS.bytes) })),
      Buffer.from(linesOf({ id: 0, html: null, Text: road.text, url: '', published: 2019, extra: true })),
    ]);
    const { status, stdout } = bestBefore(FILTER, { input });
    expect(parseLines(stdout).map(({ id, status, error }) => [id, error ?? status])).toEqual([
      ['stdin:1', expect.stringMatching(/^Line 1: .*not valid JSON/)],
      ['stdin:3', expect.stringMatching(/^Line 3: .*must be an object/)],
      [4, expect.stringMatching(/^Line 4: .*needs an "html"/)],
      [5, 'Line 5: "text" must be a string.'],
      ['a', expect.stringMatching(/^Line 6: "published": "31\/02\/2019" is not a date/)],
      ['stdin:7', expect.stringMatching(/^Line 7: .*not valid UTF-8/)],
      ['stdin:8', expect.stringMatching(/^Line 8: "id" must be/)],
      ['stdin:9', expect.stringMatching(/^Line 9: .*20 MB/)],
      [0, 'ok'],
    ]);
    expect(status).toBe(2);
  });

  it('tells bad records from bad use with --allow-unreadable', () => {
    const input = linesOf('bad', road);
    const tolerant = bestBefore(`${FILTER} --allow-unreadable`, { input });
    expect([tolerant.status, ...parseLines(tolerant.stdout).map(({ status }) => status)]).toEqual([0, 'error', 'ok']);
    expect(bestBefore(`${FILTER} --allow-unreadable --today 2027-02-30`, { input }).status).toBe(2);
  });

  it('gives the same output, in order, on any number of workers', () => {
    const slow = {
      ...road,
      text: Array.from({ length: 100 }, (_, n) => `Pier ${n} is closed until Friday.`).join(' '),
    };
    const input = linesOf(slow, 'bad', ...Array.from({ length: 40 }, (_, id) => ({ ...road, id })));
    const [one, three] = [1, 3].map((jobs) => bestBefore(`${FILTER} --jobs ${jobs}`, { input }).stdout);
    expect(parseLines(one)).toHaveLength(42);
    expect(three).toBe(one);
  });

  it('answers a line before the next comes, and stops quietly when its reader does', async () => {
    const filter = spawn(process.execPath, [MAIN, ...FILTER.split(' ')]);
    const complaints = filter.stderr.toArray();
    filter.stdin.write(linesOf(road));
    expect(String(await once(filter.stdout, 'data'))).toContain('"id":"a"');
    filter.stdout.destroy();
    filter.stdin.write(linesOf(road));
    expect(await once(filter, 'exit')).toEqual([0, null]);
    expect(await complaints).toEqual([]);
  });
});

describe('splitting lines', () => {
  it.each(['utf8', 'utf16le'] as const)('does not depend on where %s is cut into chunks', async (encoding) => {
    const text = '\ufeffcafé\r\n\n🕰 \u2028 上\nlast';
    const bytes = Buffer.from(text, encoding);
    await fc.assert(
      fc.asyncProperty(fc.uniqueArray(fc.integer({ min: 1, max: bytes.length - 1 })), async (cuts) => {
        const starts = [0, ...cuts.sort((a, b) => a - b)];
        const chunks = starts.map((start, index) => bytes.subarray(start, starts[index + 1]));
        const lines = await Readable.from(splitLines(Readable.from(chunks))).toArray();
        expect(lines.map((line) => new TextDecoder().decode(line))).toEqual(text.slice(1).split('\n'));
      }),
      { seed: 1, numRuns: 50 },
    );
  });
});
