import { readFileSync, renameSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import Ajv from 'ajv-draft-04';
import addFormats from 'ajv-formats';
import { describe, expect, it } from 'vitest';
import { Baseline } from '../../src/cli/gate/baseline.ts';
import { readConfig } from '../../src/cli/gate/config.ts';
import { isHistoryFile } from '../../src/cli/gate/history.ts';
import { markAccepted } from '../../src/cli/gate/index.ts';
import { readablePrinter } from '../../src/cli/output/readable.ts';
import { bestBefore, folderOf, parseLines } from './command.ts';

const ROAD = 'The road is closed until 8 March 2019.';
const PIN = '```\nFROM node:14\n```\n';
const check = (cwd: string, options: string) => bestBefore(`check . --today 2027-01-02 ${options}`, { cwd });
const finding = (text: string, fields = {}) => ({
  text,
  line: 1,
  verdict: 'expired',
  confidence: 0.95,
  priority: 0.5,
  claims: [],
  rewrites: [],
  suggestions: [],
  ...fields,
});

describe('what fails a check', () => {
  it('is not what a comment, the config file or history excuses', () => {
    const cwd = folderOf({
      'best-before.json': '\ufeff{"exclude": ["./old/"], "history": ["minutes/", "!news.md"], "kinds": ["version"]}',
      'CHANGELOG.md': PIN,
      'a.md': `<!-- best-before-ignore -->\n${ROAD}\n\n${ROAD}\n`,
      'minutes/may.md': PIN,
      'news.md': PIN,
      'old/a.md': PIN,
    });
    const { stdout, status } = check(cwd, '--format jsonl --fail-on expired');
    const excuses = parseLines(stdout).map((it) => [it.id, ...[...it.sentences, ...it.code].map((s) => s.accepted)]);
    expect(excuses).toEqual([
      ['CHANGELOG.md', 'history'],
      ['a.md', 'comment', 'kind'],
      ['minutes/may.md', 'history'],
      ['news.md', undefined],
    ]);
    expect(status).toBe(1);
    expect(bestBefore('check CHANGELOG.md a.md old/a.md --fail-on expired', { cwd }).status).toBe(0);
  });

  it.each([
    ['CHANGELOG.md', true],
    ['docs/api-changelog.mdx', true],
    ['NEWS-1.2.rst', true],
    ['docs/release-notes/index.md', true],
    ['docs/releases/3.2.txt', true],
    ['whatsnew/v2/overview.rst', true],
    ['docs/_posts/2019-03-06-hello.md', true],
    ['docs/releases/process.md', false],
    ['docs/history-api.md', false],
    ['/srv/releases/site/docs/oauth2.md', false],
  ])('takes %s for history: %s', (path, expected) => {
    expect(isHistoryFile({ path, named: '.' }, { title: null, published: '2019' })).toBe(expected);
  });

  it('includes a blog that is asked about by name', () => {
    expect(isHistoryFile({ path: 'blog/a.md', named: 'blog' }, { title: 'Hello', published: '2019' })).toBe(false);
  });

  it.each([
    ['plan', 'Signing [will be added] soon.', undefined],
    ['plan', 'The flag [will go] in a future release.', undefined],
    ['plan', 'The flag [may go] in a future release.', 'unsure'],
    ['plan', 'The flag [will go] in May next year.', undefined],
    ['plan', 'The trial [ends] on 1 May 2021.', undefined],
    ['plan', 'The installer [will create] a folder as soon as it starts.', 'unsure'],
    ['status', 'Tables [are not supported] yet.', undefined],
    ['status', 'The editor [is currently in beta].', undefined],
    ['status', 'It waits while the daemon [is currently busy].', 'unsure'],
    ['price', 'A seat costs [$9 a month].', undefined],
    ['price', '[Free trial]', 'unsure'],
    ['version', 'The latest release is [2.1].', undefined],
    ['version', 'New in [2.1].', 'unsure'],
  ])('with only a last edit to go by, takes the %s “%s” for %s', (kind, marked, expected) => {
    const claims = [{ kind, main: true, start: marked.indexOf('['), end: marked.indexOf(']') - 1 }];
    const excuse = (fields: object, policy = {}) => {
      const sentence = finding(marked.replace(/[[\]]/g, ''), { claims, writtenBasis: 'bound', ...fields });
      markAccepted({ sentences: [sentence] }, {}, { isHistory: false, ...policy });
      return sentence.accepted;
    };
    expect(excuse({})).toBe(expected);
    const stricter = [
      excuse({ writtenBasis: 'exact' }),
      excuse({ hasDeadline: true }),
      excuse({}, { failsOnUnsure: true }),
    ];
    expect(stricter.filter(Boolean)).toEqual([]);
  });

  it.each([
    ['# Tool', '## Changelog', '### Fixes', '## Install'],
    ['Tool\n====', '1.2.0 (2019-03-06)\n---', 'Fixes\n~~~', '2.1 Install\n---'],
    ['<h1>Tool</h1>', '<h2>v1.2</h2>', '<h3>Fixes</h3>', '<h2>2.1</h2>'],
  ])('spares only the section of %j under %j', (...headings) => {
    const lines = headings.flatMap((heading) => [...heading.split('\n'), ROAD]);
    const sentences = lines.flatMap((source, index) => {
      const text = source.replace(/^#+ |<.*?>|^[=~-]+$/g, '');
      return text ? finding(text, { line: index + 1, verdict: text === ROAD ? 'expired' : 'lasting' }) : [];
    });
    const file = { path: 'guide', named: '.', bytes: Buffer.from(lines.join('\r\n')) };
    markAccepted({ sentences, published: null }, file, {});
    const excuses = sentences.filter(({ text }) => text === ROAD).map(({ accepted }) => accepted);
    expect(excuses).toEqual([undefined, 'history', 'history', undefined]);
  });

  it('includes a finding that has expired since it was accepted', () => {
    const report = { sentences: [finding('Soon.'), finding('Old.', { verdict: 'undated' })] };
    const baseline = [
      { text: 'Soon.', list: 'expiring' },
      { text: 'Old.', list: 'expired' },
    ];
    markAccepted(report, {}, { isHistory: false, baseline });
    expect(report.sentences.map(({ accepted }) => accepted)).toEqual([undefined, 'baseline']);
  });
});

describe('a baseline', () => {
  const entry = (text: string) => ({ text, list: 'expired' });

  it('keeps the files that a run leaves out, and follows one that is renamed', async () => {
    const cwd = folderOf({ 'a.md': '', 'b.md': '' });
    const path = join(cwd, 'known.json');
    for (const name of ['a.md', 'b.md']) {
      const baseline = await Baseline.forWriting(path);
      baseline.record(join(cwd, name), [entry(name)]);
      await baseline.write();
    }
    expect((await Baseline.read(path)).acceptedIn(join(cwd, 'c.md'))).toEqual([]);
    renameSync(join(cwd, 'a.md'), join(cwd, 'c.md'));
    expect((await Baseline.read(path)).acceptedIn(join(cwd, 'c.md'))).toEqual([entry('a.md')]);
  });

  it('never overwrites a document', () => {
    const cwd = folderOf({ 'a.md': ROAD, 'b.md': ROAD });
    expect(bestBefore('check --write-baseline a.md b.md', { cwd }).status).toBe(2);
    expect(readFileSync(join(cwd, 'a.md'), 'utf8')).toBe(ROAD);
  });
});

it.each([
  ['{"excludes": []}', /"excludes" is unknown/],
  ['{"exclude": "old"}', /"exclude" must be a list/],
  ['{"kinds": ["cost"]}', /"kinds.0" must be one of plan,/],
  ['{', /c.json: This is not valid JSON/],
])('explains what is wrong with the config %s', async (content, message) => {
  await expect(readConfig(join(folderOf({ 'c.json': content }), 'c.json'))).rejects.toThrow(message);
});

describe('for a code host', () => {
  const files = {
    'a, b%.md': `# Roads\n\n${ROAD.replace(' until', '\nuntil')}\n\n${PIN}`,
    'bad.docx': 'x',
    'c.md': PIN,
  };

  it.each([
    [files, 3],
    [{ 'a.md': 'It rained.' }, 0],
  ])('SARIF is valid against its schema', (content, count) => {
    const schema = createRequire(import.meta.url)('@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json');
    const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(schema);
    const log = JSON.parse(check(folderOf(content), '--format sarif').stdout);
    expect([validate(log), validate.errors]).toEqual([true, null]);
    expect(validate({ ...log, runs: [{ results: [] }] })).toBe(false);

    const [{ results, tool, invocations }] = log.runs;
    expect([results.length, invocations[0].executionSuccessful]).toEqual([count, count === 0]);
    for (const { ruleId, ruleIndex } of results) expect(tool.driver.rules[ruleIndex].id).toBe(ruleId);
    const places = results.map(
      ({ locations: [{ physicalLocation: it }] }) => `${it.artifactLocation.uri}:${it.region.startLine}`,
    );
    expect(places.sort()).toEqual(['a%2C%20b%25.md:3', 'a%2C%20b%25.md:7', 'c.md:2'].slice(0, count));
  });

  it('annotations name the file and lines', () => {
    const { stdout } = check(folderOf(files), '--format github');
    expect(stdout).toMatch(/^::error file=a%2C b%25.md,line=3,endLine=4,title=Probably out of date \(\d+%25\)::/m);
    expect(stdout).toMatch(/^::error file=c.md,line=2,.*::Version “node:14”: .* for Node.js 14 ended in April 2023/m);
    expect(stdout).toMatch(/^::error file=bad.docx,line=1,title=Not checked::/m);
  });
});

describe('readable output', () => {
  const text = 'Lee, 54, said last Tuesday that tickets cost £2.';
  const claims = [
    { start: 45, end: 47, kind: 'price', note: 'A price from March 2019.', main: true, due: true },
    { start: 5, end: 7, kind: 'age', note: '54 then, about 62 now.', due: true },
  ];
  const suggestions = [{ start: 14, end: 26, options: ['on 5 March', 'on 26 February'], why: 'It was a Wednesday.' }];
  const sentences = [
    finding('::stop-commands::x ##[error]', { reason: 'Old.' }),
    finding(text, { line: 2, priority: 0.9, claims, suggestions }),
  ];
  const report = { status: 'ok', today: '2027-01-02', dates: {}, sentences };
  const print = (colour: boolean) => readablePrinter({ colour }).document({ id: 'a.md', path: 'a.md', report });

  it('puts what matters most first, leads with the kind and note, and gives a CI log no command', () => {
    expect(print(false).split('\n').slice(2, -2)).toEqual([
      'a.md:2: probably out of date (95%)',
      '    Price “£2”: A price from March 2019.',
      '    Age “54”: 54 then, about 62 now.',
      `    │ ${text}`,
      '    Suggestion: change “last Tuesday” to “on 5 March” or “on 26 February”. It was a Wednesday.',
      '',
      'a.md:1: probably out of date (95%)',
      '    Old.',
      '    │ ::stop-commands::x ##\\u005berror]',
    ]);
  });

  it('underlines the claims on a terminal', () => {
    expect(print(true)).toContain('Lee, \x1b[4m54\x1b[24m, said last Tuesday that tickets cost \x1b[4m£2\x1b[24m.');
    expect(stripVTControlCharacters(print(true))).toBe(print(false));
  });
});

it('passes no build that named nothing to check', () => {
  expect(bestBefore('check --fail-on expired')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Name a file'),
  });
  expect(bestBefore('check --fail-on expired', { input: 'The wall is made of granite.' }).status).toBe(0);
});
