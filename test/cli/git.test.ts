import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { gitDater } from '../../src/cli/git/index.ts';
import { bestBefore, folderOf, parseLines, writeFiles } from './command.ts';

const git = (cwd: string, ...args: string[]) =>
  execFileSync('git', ['-c', 'user.name=A', '-c', 'user.email=a@example.org', '-c', 'commit.gpgsign=false', ...args], {
    cwd,
    encoding: 'utf8',
    stdio: 'pipe',
  });

function commit(cwd: string, date: string, files: Record<string, string> = {}) {
  writeFiles(cwd, files);
  git(cwd, 'add', '--all');
  git(cwd, 'commit', '--message=Edit', `--date=${date.includes('T') ? date : `${date}T12:00:00Z`}`);
}

function repository() {
  const cwd = folderOf({});
  git(cwd, 'init');
  return cwd;
}

/** The date of each line that has text. */
async function datesOf(cwd: string, name: string, warnings: string[] = []) {
  const path = join(cwd, name);
  const bytes = readFileSync(path);
  const lines = String(bytes)
    .split(/\r\n?|\n/)
    .flatMap((text, index) => (text ? { first: index + 1, last: index + 1 } : []));
  const dater = gitDater({ path, bytes }, { datesAll: true, warn: (message) => warnings.push(message) });
  const sentences = lines.map(() => ({ writtenOn: null }));
  return (await dater(sentences, lines)).map((written) => written?.date ?? null);
}

const ROAD = 'The coast road to the old lighthouse is closed until next Friday.';
const FERRY = 'The ferry to the outer islands is suspended until next Monday.';
const STONE = 'The harbour wall was built of granite from the northern quarry.';

describe('the date of a line', () => {
  it('survives indenting, moving, renaming and a move to another file', async () => {
    const cwd = repository();
    commit(cwd, '2016-03-01T23:30:00-08:00', { 'a.md': `${ROAD}\n\n${STONE}\n` });
    commit(cwd, '2018-05-02', { 'a.md': `${ROAD}\n\n${STONE}\n\n${FERRY}\n` });
    commit(cwd, '2020-01-01', { 'a.md': `${FERRY}\r\n\r\n  ${ROAD}\r\n\r\n${STONE}\r\n` });
    git(cwd, 'mv', 'a.md', 'café b.md');
    commit(cwd, '2021-01-01');
    commit(cwd, '2022-01-01', { 'café b.md': `${FERRY}\n\n${ROAD}\n`, 'docs/c.md': `# New\n\n${STONE}\n` });
    expect(await datesOf(cwd, 'café b.md')).toEqual(['2018-05-02', '2016-03-01']);
    expect(await datesOf(cwd, 'docs/c.md')).toEqual(['2022-01-01', '2016-03-01']);
  });

  it('survives rewrapping, but not the loss of a word', async () => {
    const cwd = repository();
    commit(cwd, '2016-03-01', { 'é.md': `${ROAD}\n\n${FERRY}\n` });
    commit(cwd, '2020-01-01', { 'é.md': `${ROAD.replace(' is ', '\nis ')}\n\n${FERRY.slice(4)}\n` });
    commit(cwd, '2021-01-01', { 'é.md': `${ROAD.replace(' to ', '\nto ')}\n\n${FERRY.slice(4)}\n` });
    expect(await datesOf(cwd, 'é.md')).toEqual(['2016-03-01', '2016-03-01', '2020-01-01']);
  });

  it('is the same among many files, where those that were only added are not blamed', async () => {
    const cwd = repository();
    const pages = Array.from({ length: 12 }, (_, number) => `dóc/${number}.md`);
    const first = { 'dóc/edited.md': `${ROAD}\n`, 'dóc/dirty.md': 'One.\n', 'old.md': `${STONE}\n\nOld.\n` };
    commit(cwd, '2016-03-01T23:30:00-08:00', { ...first, ...Object.fromEntries(pages.map((it) => [it, it])) });
    commit(cwd, '2018-01-01', { 'dóc/new.md': 'New.\n' });
    commit(cwd, '2019-01-01', { 'dóc/edited.md': `${ROAD}\n\n${FERRY}\n` });
    commit(cwd, '2020-01-01', { 'dóc/moved.md': `${STONE}\n`, 'old.md': 'Old.\n' });
    writeFiles(cwd, { 'dóc/dirty.md': 'One.\n\nTwo.\n' });
    for (const page of pages) expect(await datesOf(cwd, page)).toEqual(['2016-03-01']);
    expect(await datesOf(cwd, 'dóc/edited.md')).toEqual(['2016-03-01', '2019-01-01']);
    expect(await datesOf(cwd, 'dóc/moved.md')).toEqual(['2016-03-01']);
    expect(await datesOf(cwd, 'dóc/dirty.md')).toEqual(['2016-03-01', null]);
    // Blame can't run without the repository.
    rmSync(join(cwd, '.git/objects'), { recursive: true });
    expect(await datesOf(cwd, 'dóc/new.md')).toEqual(['2018-01-01']);
  });

  it('follows a rewrapping in a file that git sends in many parts', async () => {
    const [cwd, filler] = [repository(), `${'x'.repeat(300_000)}\n\n`];
    commit(cwd, '2016-03-01', { 'a.md': filler + ROAD });
    commit(cwd, '2020-01-01', { 'a.md': filler + ROAD.replace(' is ', '\nis ') });
    expect(await datesOf(cwd, 'a.md')).toEqual(Array(3).fill('2016-03-01'));
  });

  it('passes over the commits that the project lists as reformatting', async () => {
    const cwd = repository();
    commit(cwd, '2016-03-01', { 'a.md': `* ${ROAD}\n` });
    commit(cwd, '2020-01-01', { 'a.md': `- ${ROAD}\n` });
    commit(cwd, '2020-01-02', { '.git-blame-ignore-revs': git(cwd, 'rev-parse', 'HEAD') });
    git(cwd, 'config', 'blame.ignoreRevsFile', 'missing');
    expect(await datesOf(cwd, 'a.md')).toEqual(['2016-03-01']);
  });

  it('is unknown until it is committed, without a complaint', async () => {
    const [cwd, unborn, warnings] = [repository(), repository(), []];
    commit(cwd, '2016-03-01', { 'a.md': `${ROAD}\r${STONE}\n${FERRY}\n` });
    writeFiles(cwd, { 'a.md': `${ROAD}\r${STONE}\n${FERRY.replace('Monday', 'May')}\n`, 'new.md': FERRY });
    writeFiles(unborn, { 'a.md': ROAD });
    git(unborn, 'add', '.');
    expect(await datesOf(cwd, 'a.md', warnings)).toEqual(['2016-03-01', '2016-03-01', null]);
    expect([await datesOf(cwd, 'new.md', warnings), await datesOf(unborn, 'a.md', warnings)]).toEqual([[], []]);
    expect(warnings).toEqual([]);
  });
});

describe('a docs site in git', () => {
  const PRICE = 'The Pro plan currently costs $12 a month.';
  const SOON = 'The new dashboard is expected to launch next month.';
  function site() {
    const cwd = repository();
    commit(cwd, '2012-03-01', { 'docs/a.md': `${SOON}\n`, 'docs/b.md': `---\ndate: 2026-12-30\n---\n${PRICE}\n` });
    commit(cwd, '2013-01-01', { 'docs/other.md': STONE });
    commit(cwd, '2026-12-31', { 'docs/a.md': `${SOON}\n\n${PRICE}\n` });
    return cwd;
  }
  const check = (cwd: string, options: string) => bestBefore(`check docs --today 2027-01-02 ${options}`, { cwd });

  it('dates the sentences that have no better date', () => {
    const cwd = site();
    const [a, b] = parseLines(check(cwd, '--format jsonl').stdout);
    expect(a.sentences).toMatchObject([
      { writtenOn: '2012-03-01', writtenBasis: 'bound', writtenSource: 'git', verdict: 'expired', rewrites: [] },
      { writtenOn: '2026-12-31', writtenSource: 'git', verdict: 'undated' },
    ]);
    expect(b.sentences).toMatchObject([{ writtenOn: '2026-12-30', writtenSource: 'front-matter' }]);
    expect(check(cwd, '--fail-on expired --no-git').status).toBe(0);
  });

  it('fails until its findings are in a baseline, and again on a new one', () => {
    const cwd = site();
    expect(check(cwd, '--fail-on expired').status).toBe(1);
    expect(check(cwd, '--fail-on expired --write-baseline ci/known.json').status).toBe(0);
    commit(cwd, '2027-01-01', { 'docs/a.md': `# Plans\n\n${PRICE}\n\n${SOON}\n` });
    const accepted = check(cwd, '--fail-on expired --baseline ci/known.json');
    expect([accepted.status, accepted.stdout]).toEqual([0, expect.not.stringContaining(SOON)]);
    commit(cwd, '2014-01-01', { 'docs/new.md': SOON.replace('dashboard', 'editor') });
    const { status, stdout } = check(cwd, '--fail-on expired --baseline ci/known.json');
    expect([status, stdout.match(/^\S+(?=: probably out)/gm)]).toEqual([1, ['docs/new.md:1']]);
    expect(stdout).toMatch(/These fail the check:\n {2}docs\/new.md:1: The new editor .*\nUpdate them/);
  });

  it('takes no date from where a shallow clone is cut off, and says how to deepen it', () => {
    const cwd = folderOf({});
    git(cwd, 'clone', '--depth=2', `file://${site()}`, '.');
    const { stdout, stderr } = check(cwd, '--format jsonl');
    expect(parseLines(stdout)[0].sentences.map(({ writtenOn }) => writtenOn)).toEqual([null, '2026-12-31']);
    expect(stderr.match(/git fetch --unshallow/g)).toHaveLength(1);
  });
});
